/** The browser reads the file some time after the click. */
const KEEP_MS = 60_000;

/** Hands a file to the browser as a download. */
export function saveFile(name: string, contents: BlobPart, type = 'text/plain;charset=utf-8'): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
