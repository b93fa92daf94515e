import 'graphiql/style.css';
import { GraphiQL } from 'graphiql';
import { createRoot } from 'react-dom/client';
import { STARTER_TABS } from './starter';
import { transport } from './transport';

/** The paths of the editor's workers, which the build fills in. */
declare const WORKERS: Readonly<Record<string, string> & { editor: string }>;

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker: (_id: string, label: string) => new Worker(WORKERS[label] ?? WORKERS.editor),
  },
});

const root = document.getElementById('explorer');
if (root)
  createRoot(root).render(
    <GraphiQL transport={transport} defaultEditorToolsVisibility defaultTabs={STARTER_TABS} brand="Papayoo API" />,
  );
