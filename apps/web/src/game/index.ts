export { addressOf, type GameAddress, gamePath } from './address';
export type { History } from './history';
export { type BrowserEvidence, browserEvidenceOf } from './browser-evidence';
export { RematchButton } from './rematch-button';
export { RuledResult } from './ruled-result';
export { type FollowedGame, type Game, useGame } from './use-game';
