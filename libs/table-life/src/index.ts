export { CHAT_GREW, type ChatMessage } from './feeds/chat';
export { LOBBY_CHANGED, type Lobby } from './feeds/lobby';
export * from './news/item';
export type { DueNews, NewsHook } from './news/kept-news';
export type { News } from './news/news';
export { type Invitation, INVITATION_SECONDS, type InvitationStatus } from './seats/invitations';
export type { SeatAsk } from './seats/latecomers';
export { TABLE_CHANGED } from './table-changed';
export * from './table-life';
