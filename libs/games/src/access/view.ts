import type { Caller } from '@papayoo/accounts';
import {
  type GameEvent,
  type GameState,
  narrowSight,
  type Sight,
  type View,
  viewEvent,
  viewState,
} from '@papayoo/engine';
import { type Summary, summaryOfLog } from '../log/summary';
import { eventAt, type GameLog, stateAt } from '../log/game-log';

export interface Viewer {
  readonly caller: Caller | null;
  readonly inviteCode: string | null;
}

/**
 * A game at one moment, as one viewer may see it. Everything that it gives has been through the engine's filter, and the
 * log behind it is out of reach: the library exports only its type.
 */
export class GameView {
  readonly #log: GameLog;
  readonly #whole: GameState;
  #latest: View | undefined;

  /** `whole` is the state on which `sight` was decided. Later events are not covered by it, so they are not given. */
  constructor(
    log: GameLog,
    whole: GameState,
    readonly viewer: Viewer,
    readonly sight: Sight,
    /** As it now stands, which for an import may not be what its log says. */
    readonly visibility = whole.setup.visibility,
  ) {
    this.#log = log;
    this.#whole = whole;
  }

  static logBehind(view: GameView): GameLog {
    return view.#log;
  }

  get id(): string {
    return this.#log.id;
  }

  /** Of the last event that it covers. */
  get seq(): number {
    return this.#whole.seq;
  }

  get latest(): View {
    return (this.#latest ??= viewState(this.#whole, this.sight));
  }

  /** `asSeat` narrows it to what that seat knew at that step. It never widens it. */
  stateAt(seq: number, asSeat: number | null = null): View {
    const whole = stateAt(this.#log, this.#covered(seq));
    return viewState(whole, asSeat === null ? this.sight : narrowSight(this.sight, whole, asSeat));
  }

  eventAt(seq: number): GameEvent {
    return viewEvent(eventAt(this.#log, this.#covered(seq)), this.sight);
  }

  events(): GameEvent[] {
    return Array.from({ length: this.seq }, (_, index) => this.eventAt(index + 1));
  }

  hashAt(seq: number): string {
    return this.#log.hashes.at(this.#covered(seq));
  }

  summary(): Summary {
    return { ...summaryOfLog(this.#log, this.#whole), visibility: this.visibility };
  }

  #covered(seq: number): number {
    if (seq < 1 || seq > this.seq) throw new RangeError(`This view of game ${this.id} has no seq ${seq}`);
    return seq;
  }
}
