import { setImmediate as nextPass } from 'node:timers/promises';
import pLimit from 'p-limit';

const oneAtATime = pLimit(1);

/**
 * Await this before each step of long work. Only one such step runs in a pass of the event loop, however many are waiting,
 * so a move waits for one step at most.
 */
export const giveWay = (): Promise<void> => oneAtATime(() => nextPass());
