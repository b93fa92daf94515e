/** Chromium fetches the tab's icon again at every change of address, so at every step, unless it is written inline. */
export async function inlineTabIcon(): Promise<void> {
  const link = document.querySelector<HTMLLinkElement>('link[rel=icon]:not([href^="data:"])');
  if (!link) return;
  try {
    const response = await fetch(link.href);
    if (response.ok) link.href = `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
  } catch {
    // The icon stays as it was.
  }
}
