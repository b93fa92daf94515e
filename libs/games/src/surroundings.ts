import type { Phase } from '@papayoo/engine';
import type { Admits } from './access/access';
import type { EnterTable } from './feed';
import type { GameLog } from './log/game-log';
import type { CheckRoom } from './play/play';

/** What playing a game tells and asks of life around its table, which is built on this library. */
export interface Surroundings {
  /** A commit has changed who sits in the game, its phase or its scores. `phaseBefore` is null for a new game. */
  readonly gameChanged: (log: GameLog, phaseBefore: Phase | null) => void;
  readonly admits: Admits;
  readonly checkRoom: CheckRoom;
  readonly enter: EnterTable;
  /** When a seated player last had the game open. 0 if none has. */
  readonly lastVisit: (gameId: string) => Promise<number>;
  /** A commit has added to a slow game that has been dealt. */
  readonly slowGameGrew: (gameId: string) => void;
  /** Plays the card that the awaited player of a slow table has left. False if there is none to play. */
  readonly playLeftCard: (log: GameLog) => Promise<boolean>;
}
