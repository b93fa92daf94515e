import '@fontsource-variable/fraunces/wght.css';
import '../cards/suit-font.css';
import '../ui/tokens.css';
import '../ui/base.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { Frame } from '../shell/frame';

/** Chat apps show this for any link but a game's. They run no script, and most of their readers here are French. */
const description = 'Jouez au Papayoo entre amis ou contre des robots, ou comptez les points avec de vraies cartes.';

export const metadata: Metadata = { description, openGraph: { title: 'Papayoo', description, locale: 'fr_FR' } };
export const viewport: Viewport = { themeColor: '#0e3b32' };

/**
 * Inline, or Chromium fetches it again at every change of address, so at every step of a replay. Not in the metadata, which
 * is absent for a moment during a navigation: the browser then asks for /favicon.ico.
 */
const ICON = process.env.TAB_ICON;

/** Runs before the first paint, so that a dark page never flashes light. From then on `useTheme` keeps it right. */
const FIRST_THEME = `{
  let theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try { theme = JSON.parse(localStorage.getItem('papayoo.theme')) || theme } catch {}
  document.documentElement.dataset.theme = theme;
}`;

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <title>Papayoo</title>
        <link rel="icon" href={ICON} />
        <link rel="apple-touch-icon" href="/pictures/icon-192.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <script dangerouslySetInnerHTML={{ __html: FIRST_THEME }} />
      </head>
      <body>
        <Frame>{children}</Frame>
        <noscript>
          Papayoo needs JavaScript. <span lang="fr">Papayoo a besoin de JavaScript.</span>
        </noscript>
      </body>
    </html>
  );
}
