export type { Move } from './policy';
export { quickMove } from './quick';
export { createThinker, type Thinker } from './thinker';
