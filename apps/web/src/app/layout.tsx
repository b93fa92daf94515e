import '@fontsource-variable/fraunces/wght.css';
import '../cards/suit-font.css';
import '../ui/tokens.css';
import '../ui/base.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { Frame } from '../shell/frame';

const description = 'Play Papayoo with friends or bots, replay any game and check that it was fair.';

export const metadata: Metadata = { description, openGraph: { title: 'Papayoo', description } };
export const viewport: Viewport = { themeColor: '#0e3b32' };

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
