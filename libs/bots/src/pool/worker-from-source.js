// A thread inherits no TypeScript loader from tsx or vitest, so it brings its own. A build uses dist/worker.js instead.
import { fileURLToPath, URL } from 'node:url';
import { register } from 'tsx/esm/api';

register({ tsconfig: fileURLToPath(new URL('../../../../tsconfig.base.json', import.meta.url)) });

export default (await import('../worker.ts')).default;
