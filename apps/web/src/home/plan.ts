import { SEAT_COUNT } from '@papayoo/engine';
import type { TablePlan } from '../game/open-table';

export const AGAINST_BOTS: TablePlan = {
  input: { seatCount: 4, visibility: 'UNLISTED' },
  bots: ['NORMAL', 'NORMAL', 'NORMAL'],
};

/** Every seat is laid, so that no friend finds the table full. The host starts with those who came. */
export const WITH_FRIENDS: TablePlan = { input: { seatCount: SEAT_COUNT.max, visibility: 'UNLISTED' }, bots: [] };

/** One round takes a week or two. */
export const AT_OWN_PACE: TablePlan = { input: { ...WITH_FRIENDS.input, rounds: 1, turnSeconds: 86_400 }, bots: [] };
