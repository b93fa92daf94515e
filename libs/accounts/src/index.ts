export * from './accounts';
export { type Caller, isSuspended, SETTINGS_ADMIN_ID } from './caller';
export { announce, changePlayer, type Transaction } from './change';
export { issueLink, type Link, linkPath, type NewLink } from './link';
export {
  foldName,
  idFrom,
  nameColumns,
  newId,
  newPlayerRow,
  nextBotId,
  type Player,
  playerFrom,
  type Role,
  ROLES,
} from './player';
export type { Session } from './session';
export { LINK_KINDS, type LinkKind } from './token';
