import type { Transaction } from '@papayoo/accounts';
import type { GameView } from '@papayoo/games';

export interface ReportedNote {
  readonly id: string;
  readonly step: number;
  readonly text: string;
}

/** What moderation asks of the capability that keeps notes on games. */
export interface NoteKeeper {
  /** One person's notes on a game, that its viewers read. */
  sharedBy(view: GameView, authorId: string): Promise<readonly ReportedNote[]>;
  takeDown(tx: Transaction, gameId: string, authorId: string): Promise<void>;
}

export const NO_NOTES: NoteKeeper = { sharedBy: () => Promise.resolve([]), takeDown: () => Promise.resolve() };
