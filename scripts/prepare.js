import { build, install } from './workspace.js';

await install();
await build();
