import { defineStream, type StreamStamp } from '@papayoo/store';

/** The topic of the wake-up that a set has changed. Its key is the id. */
export const SET_GREW = 'deal-set';

/** Times are in ms. A set is closed from `closesAt` on, which an early close brings forward. */
export interface DealSet {
  readonly id: string;
  /** YYYY-MM-DD for daily deals. Null for a challenge. */
  readonly day: string | null;
  readonly creatorId: string | null;
  readonly dealCount: number;
  readonly commitment: string;
  readonly botVersion: number;
  readonly opensAt: number;
  readonly closesAt: number;
}

export type Terms = Omit<DealSet, 'id' | 'creatorId'>;
type SetEvent = StreamStamp & (({ readonly type: 'SetCreated' } & Terms) | { readonly type: 'SetClosed' });
type State = Omit<DealSet, 'id'> | null;

function evolve(state: State, event: SetEvent): State {
  if (event.type === 'SetClosed') return state && { ...state, closesAt: event.at };
  const { type, seq, at, authorId, ...terms } = event;
  return { ...terms, creatorId: authorId };
}

export const setStream = defineStream<State, SetEvent>({
  table: 'deal_set_events',
  idColumn: 'set_id',
  topic: SET_GREW,
  initial: null,
  evolve,
  versions: { SetCreated: 1, SetClosed: 1 },
  async project(tx, id, state) {
    if (!state) return;
    const row = { ...state, opensAt: new Date(state.opensAt), closesAt: new Date(state.closesAt) };
    await tx.dealSet.upsert({ where: { id }, create: { id, ...row }, update: row });
  },
});

export const setFrom = (row: Omit<DealSet, 'opensAt' | 'closesAt'> & { opensAt: Date; closesAt: Date }): DealSet => ({
  ...row,
  opensAt: row.opensAt.getTime(),
  closesAt: row.closesAt.getTime(),
});
