import type { Session } from '../api/session';
import { token } from '../api/token';
import type { GameLogQuery } from '../generated/graphql';
import type { Stored } from '../storage/stored';
import type { GameAddress } from './address';

/** What the reader had done at the early join form. */
export interface Draft {
  readonly name: string;
  readonly focused: boolean;
  /** They asked for a seat and did not get it. */
  readonly failed: boolean;
}

/** What early-join/script.ts leaves for the app. Only a game's page has it, and only when the browser loaded that page. */
export interface EarlyJoin {
  readonly gameId: string;
  /** The name of a newcomer who types none. */
  readonly suggested: string;
  /** The answer is null if it failed. Whoever uses the log takes it away. */
  log: { key: string; answer: Promise<GameLogQuery | null>; arrived: GameLogQuery | null } | null;
  /** Its form is in use, or waits for a seat. */
  readonly busy: Stored<boolean>;
  /** A newcomer's. */
  session: Session | null;
  /** Takes the form away, if it was shown. */
  close(): Draft | null;
}

declare global {
  interface Window {
    earlyJoin?: EarlyJoin;
  }
}

export const findEarlyJoin = (): EarlyJoin | undefined =>
  typeof window === 'undefined' ? undefined : window.earlyJoin;

/** A log is good only for the address and the reader that it was asked for. */
export const logKey = ({ id, inviteCode }: GameAddress): string => JSON.stringify([id, inviteCode, token.get()]);

/** Once only: a later reading must be a fresh one. */
export function takeEarlyLog(): EarlyJoin['log'] {
  const earlyJoin = findEarlyJoin();
  const log = earlyJoin?.log ?? null;
  if (earlyJoin) earlyJoin.log = null;
  return log;
}

let draftTaken = false;

/** Once only, for the form that takes the early join form's place. */
export function takeDraft(gameId: string): Draft | null {
  const earlyJoin = findEarlyJoin();
  if (draftTaken || earlyJoin?.gameId !== gameId) return null;
  draftTaken = true;
  return earlyJoin.close();
}
