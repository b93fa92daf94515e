import type { CaseEvent, CaseSeat } from './event';

export type CaseStatus = 'OPEN' | 'APPEALED' | 'CLOSED';
export type RulingStatus = 'STANDING' | 'APPEALED' | 'UPHELD' | 'REVERSED';

export type Complaint = CaseEvent<'ComplaintFiled'> & { readonly pending: boolean };

export type Ruling = CaseEvent<'CaseRuled'> & {
  readonly status: RulingStatus;
  readonly appellants: readonly string[];
};

export interface Claim {
  readonly staffId: string;
  readonly until: number;
}

/** Everything said and decided about one game. */
export interface CaseState {
  readonly events: readonly CaseEvent[];
  readonly seats: readonly CaseSeat[];
  readonly complaints: readonly Complaint[];
  readonly rulings: readonly Ruling[];
  /** The last claim, which may have lapsed since. */
  readonly claim: Claim | null;
}

export const NO_CASE: CaseState = { events: [], seats: [], complaints: [], rulings: [], claim: null };

function markComplaints(state: CaseState, seqs: readonly number[], pending: boolean): Complaint[] {
  return state.complaints.map((each) => (seqs.includes(each.seq) ? { ...each, pending } : each));
}

function changeRuling(state: CaseState, seq: number, change: (ruling: Ruling) => Partial<Ruling>): Ruling[] {
  return state.rulings.map((each) => (each.seq === seq ? { ...each, ...change(each) } : each));
}

function changesOf(state: CaseState, event: CaseEvent): Partial<CaseState> {
  switch (event.type) {
    case 'ComplaintFiled':
      return { seats: event.seats, complaints: [...state.complaints, { ...event, pending: true }] };
    case 'CaseClaimed':
      return { claim: { staffId: event.authorId, until: event.until } };
    case 'ClaimReleased':
      return { claim: null };
    case 'CaseRuled':
      return {
        seats: event.seats ?? state.seats,
        claim: null,
        complaints: markComplaints(state, event.complaints, false),
        rulings: [...state.rulings, { ...event, status: 'STANDING', appellants: [] }],
      };
    case 'RulingAppealed':
      return {
        rulings: changeRuling(state, event.ruling, ({ appellants }) => ({
          status: 'APPEALED',
          appellants: [...appellants, event.authorId],
        })),
      };
    case 'AppealDecided': {
      const reopened = event.outcome === 'REHEARD' ? rulingAt(state, event.ruling)?.complaints : undefined;
      const status = event.outcome === 'UPHELD' ? 'UPHELD' : 'REVERSED';
      return {
        claim: null,
        complaints: markComplaints(state, reopened ?? [], true),
        rulings: changeRuling(state, event.ruling, () => ({ status })),
      };
    }
    case 'PartiesWrittenTo':
      return { seats: event.seats ?? state.seats };
    case 'PartyReplied':
    case 'NoteAdded':
      return {};
  }
}

export const evolve = (state: CaseState, event: CaseEvent): CaseState => ({
  ...state,
  ...changesOf(state, event),
  events: [...state.events, event],
});

export const foldCase = (events: readonly CaseEvent[]): CaseState => events.reduce(evolve, NO_CASE);

export const rulingAt = (state: CaseState, seq: number): Ruling | undefined =>
  state.rulings.find((ruling) => ruling.seq === seq);

export const pendingComplaints = (state: CaseState): Complaint[] => state.complaints.filter(({ pending }) => pending);
export const appealedRulings = (state: CaseState): Ruling[] =>
  state.rulings.filter(({ status }) => status === 'APPEALED');

/** Those that await a ruling, and those whose ruling is under appeal. */
export const complaintsAtIssue = (state: CaseState): Complaint[] =>
  state.complaints.filter(
    ({ seq, pending }) => pending || appealedRulings(state).some(({ complaints }) => complaints.includes(seq)),
  );

export function statusOf(state: CaseState): CaseStatus {
  if (appealedRulings(state).length > 0) return 'APPEALED';
  return pendingComplaints(state).length > 0 ? 'OPEN' : 'CLOSED';
}

/** A lapse is no event: it follows from the time, so it needs no server to be running. */
export const liveClaim = ({ claim }: CaseState, now: number): Claim | null =>
  claim && claim.until > now ? claim : null;

export const seatIn = (seats: readonly CaseSeat[], playerId: string): number | null =>
  seats.find((each) => each.playerId === playerId)?.seat ?? null;

export const playerIn = ({ seats }: CaseState, seat: number): string | null =>
  seats.find((each) => each.seat === seat)?.playerId ?? null;

/** Those of these seats that people sit in, once each and in order. */
export const peopleAmong = ({ seats }: CaseState, among: readonly (number | null)[]): number[] =>
  seats.filter(({ seat, isBot }) => !isBot && among.includes(seat)).map(({ seat }) => seat);

/** Whoever made or is accused in a complaint that awaits a ruling. */
export const disputants = (state: CaseState): number[] =>
  peopleAmong(
    state,
    pendingComplaints(state).flatMap(({ authorId, accused }) => [seatIn(state.seats, authorId), ...accused]),
  );
