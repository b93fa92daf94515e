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

/** Stands for that capability, which starts later, or is not there at all. */
export function noteKeeperToCome(): { notes: NoteKeeper; setNoteKeeper: (keeper: NoteKeeper) => void } {
  let keeper: NoteKeeper | undefined;
  return {
    notes: {
      sharedBy: async (...asked) => (await keeper?.sharedBy(...asked)) ?? [],
      takeDown: async (...asked) => keeper?.takeDown(...asked),
    },
    setNoteKeeper: (given) => void (keeper = given),
  };
}
