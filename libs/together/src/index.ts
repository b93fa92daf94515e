export { NOTES_CHANGED } from './note-writers';
export type { Note } from './notes';
export { type Position, REPLAY_CHANGED, REPLAY_PEOPLE_CHANGED, type SharedReplay } from './shared-replay';
export * from './together';
