import { impersonal, personal, rowsOf, type TableDeclarations } from '@papayoo/store';
import { ACCOUNT, ACTIVITY, BLOCKS, CHAT, GAMES, INVITATIONS, NEWS, SLOW_SEATS, WAYS_IN } from './core-holdings';

/** The tables of accounts and games. Each capability declares its own. A game's id opens an unlisted game, so it is private. */
export const CORE_TABLES: TableDeclarations = {
  players: personal('SIDE', ACCOUNT, {
    where: rowsOf('id', 'owner_id', 'imported_by'),
    columns: 'id, name, handle, role, created_at, suspended_until, name_locked_until, owner_id, imported_by',
  }),
  tokens: personal('SIDE', WAYS_IN, {
    where: rowsOf('player_id'),
    columns: 'kind, label, scopes, created_at, expires_at',
  }),
  admission: impersonal('SIDE'),
  blocks: personal('SIDE', BLOCKS, { where: rowsOf('blocker_id'), privateColumns: 'blocked_id, at' }),
  // The rows hold other people’s hands. The games’ records, which go through the filter, stand for them.
  game_events: personal('LOG', GAMES, null),
  game_seals: impersonal('LOG'),
  used_keys: impersonal('SIDE'),
  game_secrets: impersonal('SIDE'),
  game_alarms: impersonal('SIDE'),
  games: personal('READ_MODEL', GAMES, {
    where: 'creator_id = $1 OR id IN (SELECT game_id FROM game_seats WHERE player_id = $1)',
    columns: 'status, origin, visibility, created_at, ended_at',
    privateColumns: 'id',
  }),
  game_seats: personal('READ_MODEL', GAMES, {
    where: rowsOf('player_id'),
    columns: 'seat, created_at, away',
    privateColumns: 'game_id, total, won, rounds, tricks, payoos, papayoos',
  }),
  ruled_seats: personal('READ_MODEL', GAMES, {
    where: '(game_id, seat) IN (SELECT game_id, seat FROM game_seats WHERE player_id = $1)',
    privateColumns: 'game_id, voided, total, won',
  }),
  feed_signals: impersonal('SIDE'),
  feed_order: impersonal('LOG'),
  result_signals: impersonal('SIDE'),
  result_cursors: impersonal('SIDE'),
  withheld_results: impersonal('SIDE'),
  stream_lengths: impersonal('SIDE'),
  damaged_streams: impersonal('SIDE'),
  unsettled_restores: impersonal('SIDE'),
  hidden_games: impersonal('SIDE'),
  import_visibilities: impersonal('SIDE'),
  circle_games: impersonal('SIDE'),
  game_invites: impersonal('SIDE'),
  invitations: personal('SIDE', INVITATIONS, {
    where: rowsOf('player_id', 'host_id'),
    columns: 'player_id, host_id, declined, expires_at',
    privateColumns: 'game_id',
  }),
  news: personal('SIDE', NEWS, { where: rowsOf('player_id'), privateColumns: 'kind, path, due_at, expires_at' }),
  rematches: impersonal('SIDE'),
  seat_requests: personal('SIDE', INVITATIONS, {
    where: rowsOf('player_id'),
    columns: 'at, declined',
    privateColumns: 'game_id',
  }),
  chat_messages: personal('SIDE', CHAT, { where: rowsOf('player_id'), columns: 'at, text', privateColumns: 'game_id' }),
  game_activity: personal('SIDE', ACTIVITY, {
    where: rowsOf('player_id'),
    columns: 'at, kind',
    privateColumns: 'game_id, detail',
  }),
  slow_tables: impersonal('SIDE'),
  slow_seats: personal('SIDE', SLOW_SEATS, {
    where: rowsOf('player_id'),
    columns: 'nudged_at',
    privateColumns: 'game_id, plays_forced, cards',
  }),
  game_visits: impersonal('SIDE'),
  presence: personal('SIDE', ACTIVITY, { where: rowsOf('player_id'), privateColumns: 'game_id' }),
  heartbeats: impersonal('SIDE'),
  leases: impersonal('SIDE'),
};
