// The viewer that other sites frame. scripts/build-embed.ts bundles it apart from the app, so that it holds no session.
import '../cards/suit-font.css';
import '../ui/tokens.css';
import '../ui/base.css';
import { createRoot } from 'react-dom/client';
import { chooseLanguage, currentLanguage, LANGUAGES } from '../language';
import { type EmbeddedGame, Viewer } from './viewer';

const asked = new URLSearchParams(location.search);
const { documentElement: root } = document;

const language = LANGUAGES.find((each) => each === asked.get('lang'));
if (language) chooseLanguage(language);
root.lang = currentLanguage();

const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
root.dataset.theme = ['light', 'dark'].find((each) => each === asked.get('theme')) ?? system;
root.style.setProperty('--header-height', '0px');

// The server wrote it into this very page.
const game = JSON.parse(document.getElementById('game')?.textContent ?? 'null') as EmbeddedGame | null;
const main = document.querySelector('main');
if (main) createRoot(main).render(<Viewer embedded={game} />);
