export * from './accounts';
export { type Admission, ADMISSION_CHANGED } from './admission';
export { type Caller, isSuspended, SETTINGS_ADMIN_ID } from './caller';
export { type AccountHook, announce, changePlayer, type Transaction } from './change';
export { PLAYER_CHANGED } from './directory';
export { emptyPlayers } from './erasure';
export { reserveHandle } from './handle';
export {
  invitationFrom,
  type InvitationTerms,
  issueInvitation,
  listInvitations,
  withdrawInvitation,
} from './invitation';
export { foldName, matchingPlayers, nameColumns, searchForm } from './name';
export { issueLink, type Link, linkPath, type NewLink } from './link';
export { newPlayerRow, nextBotId, type Player, playerFrom, type Role, ROLES } from './player';
export * from './player-file';
export { checkRank, holds, type Rank, rankOf, readRank, roleNeeded, staffHolding } from './rank';
export type { Session } from './session';
export { type FixedToken, LINK_KINDS, type LinkKind, makeOnce, type Scope, tokenDigest } from './token';
