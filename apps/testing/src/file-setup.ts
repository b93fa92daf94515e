// Vitest runs this before each test file.
import { relative } from 'node:path';
import { expect } from 'vitest';
import { startSeeds } from './seeds';

startSeeds(relative(process.cwd(), expect.getState().testPath ?? '').replaceAll('\\', '/'));
