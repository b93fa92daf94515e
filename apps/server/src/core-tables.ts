import type { TableKind } from './capability';

/** The tables of accounts and games. Each capability declares its own. */
export const CORE_TABLES: Readonly<Record<string, TableKind>> = {
  players: 'SIDE',
  tokens: 'SIDE',
  admission: 'SIDE',
  blocks: 'SIDE',

  game_events: 'LOG',
  game_seals: 'LOG',
  used_keys: 'SIDE',
  game_secrets: 'SIDE',
  games: 'READ_MODEL',
  game_seats: 'READ_MODEL',
  ruled_seats: 'READ_MODEL',
  result_signals: 'SIDE',
  result_cursors: 'SIDE',
  withheld_results: 'SIDE',
  stream_lengths: 'SIDE',
  damaged_streams: 'SIDE',
  unsettled_restores: 'SIDE',

  hidden_games: 'SIDE',
  game_invites: 'SIDE',
  invitations: 'SIDE',
  rematches: 'SIDE',
  seat_requests: 'SIDE',
  chat_messages: 'SIDE',
  game_activity: 'SIDE',
  game_visits: 'SIDE',
  presence: 'SIDE',
  heartbeats: 'SIDE',

  leases: 'SIDE',
};
