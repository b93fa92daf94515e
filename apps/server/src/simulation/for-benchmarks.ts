// What the benchmark of every operation borrows, so that it needs no list of operations of its own.
export { createCosts } from '../transport/operations/cost';
export { operationsIn } from '../transport/operations/operation';
export { readingsIn } from './answers';
export { admins, everyone, people } from './crowd';
export * from './documents';
export { drawFrom, needed, NothingToPick } from './draw';
export { type EventRow, foldInto, type LoggedGame, newLoggedGame } from './logged-game';
export type { Arguments, Deed, Sender, Sim } from './part';
export { simulatedPost } from './post';
export { loadParts } from './run';
export { type Answer, ENVIRONMENT, thinkerWithoutSearch } from './service';
