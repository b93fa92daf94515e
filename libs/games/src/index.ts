export { isImporter, type Oversight } from './access/access';
export { CIRCLE_GREW, type CircleKeeper } from './access/circles';
export { DEALS_RELEASED, type DealSource, type SetAccess } from './access/deals';
export type { Organises, Party } from './access/parties';
export type { GameView, Viewer } from './access/view';
export * from './all-events/all-events';
export { type Audience, FIRST_PUBLIC_AT, IS_IMPORT } from './all-events/audience';
export type { CorrectionKind } from './all-events/corrections';
export { cursorAt, makeCursor, type Place, readCursor } from './all-events/cursor';
export type { FeedEntry } from './all-events/event-pages';
export type { LiveEntry } from './all-events/following';
export type { OrderRow } from './all-events/order';
export { deleteExpired, type Expiry, type PastGamesQuery } from './archive/inquiry';
export type { GamePage } from './archive/listing';
export { type GameFilter, type GameOrder, type Outcome, parseCursor, withinRange } from './archive/page-query';
export type { Rebuilt } from './archive/rebuild';
export { createGameAudit, type Finding, type GameAudit } from './audit/every-game';
export type { AuditedGame, Difference, RulingSource } from './audit/stored-game';
export type { FeedItem } from './feed';
export * from './games';
export { GAME_GREW } from './log/game-cache';
export { type Entry, eventAt, type GameLog, stateAt } from './log/game-log';
export { idFor, newGameId, type RetryKey, retryKeyFor } from './log/retry-key';
export { type Standing, type Status, type Summary, summaryOf, summaryOfLog } from './log/summary';
export { type Draft, noSuchGame } from './log/writer';
export { type Action, checkHost, seatHeldBy } from './play/action';
export type { ActivityKind, RefusalDetail } from './play/activity';
export type { Arrangement } from './play/arrange';
export { beginDraft, moveCommand, playOut, seatBot } from './play/draft';
export type { Hint } from './play/hint';
export type { Acted, SeatRequest, SeatRule } from './play/play';
export { notesOn } from './results/notes';
export {
  type GameResult,
  RESULT_CHANGED,
  RESULT_COUNTED,
  resultOf,
  type RuledResult,
  type SeatResult,
} from './results/result';
export { ruledGameIds, ruledSeatsOf, type Ruling, storeRuling } from './results/ruling';
export * from './results/results';
export { noteResultChange } from './results/changes';
export type { SetAlarm } from './scheduler/timers';
export { DONE, NOTHING, type Reader, readerOn, streamOf, type Taken } from './subscriptions/reader';
export type { Live } from './subscriptions/live';
export { startPoll } from './subscriptions/poll';
export type { Surroundings } from './surroundings';
