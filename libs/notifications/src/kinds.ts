import type { KeptKind } from '@papayoo/table-life';

/** What a person can turn off. */
export const CHOOSABLE = ['TURNS', 'NUDGES', 'INVITATIONS', 'CHALLENGES', 'TOURNAMENTS', 'RULINGS', 'CASES'] as const;
export type Choosable = (typeof CHOOSABLE)[number];

interface Traits {
  readonly choice: Choosable;
  /** It asks for a move, so having seen it is not enough: it is sent once its reader has left without moving. */
  readonly awaitsMove?: true;
  /** Asks the push service to wake a phone that is saving its battery. */
  readonly urgent?: true;
}

/** When several are due about one page, the one listed first is sent for them all. */
export const KINDS: Readonly<Record<KeptKind, Traits>> = {
  SLOW_GAME_FINISHED: { choice: 'TURNS' },
  SEAT_HANDED_OVER: { choice: 'TURNS' },
  TIME_RUNNING_OUT: { choice: 'TURNS', awaitsMove: true, urgent: true },
  NUDGED: { choice: 'NUDGES' },
  YOUR_TURN: { choice: 'TURNS', awaitsMove: true },
  CLOCK_PLAYED: { choice: 'TURNS' },
  INVITED: { choice: 'INVITATIONS', urgent: true },
  SEATED: { choice: 'TOURNAMENTS', urgent: true },
  CHALLENGE_ENDED: { choice: 'CHALLENGES' },
  RULED: { choice: 'RULINGS' },
  CASE_OPENED: { choice: 'CASES' },
};

export const rankOf = (kind: KeptKind): number => Object.keys(KINDS).indexOf(kind);
