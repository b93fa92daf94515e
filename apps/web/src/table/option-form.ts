import { type BotLevel, type EightSeatDeck, type Passing, ROUNDS, type Visibility } from '@papayoo/engine';
import type { TablePlan } from '../game/open-table';

/** The choices of "Create a table". Numbers are kept as typed, and the browser checks their range. */
export interface TableForm {
  readonly seatCount: number;
  /** The rounds are so many times the seats. Null: they are `rounds`. */
  readonly deals: number | null;
  readonly rounds: string;
  /** It goes on until a total reaches `endAtPoints`, whatever `deals` and `rounds` say. */
  readonly toScore: boolean;
  readonly endAtPoints: string;
  readonly passing: Passing;
  readonly eightSeatDeck: EightSeatDeck;
  readonly visibility: Visibility;
  /** Null until it is chosen: meanwhile it follows the visibility. */
  readonly clock: boolean | null;
  readonly turnSeconds: string;
  readonly rated: boolean;
  readonly takesPrograms: boolean;
  readonly bots: number;
  readonly level: BotLevel;
}

export const FIRST_FORM: TableForm = {
  seatCount: 4,
  deals: null,
  rounds: '4',
  toScore: false,
  endAtPoints: '300',
  passing: 'LEFT',
  eightSeatDeck: 'WITHOUT_ONES',
  visibility: 'UNLISTED',
  clock: null,
  turnSeconds: '45',
  rated: false,
  takesPrograms: true,
  bots: 0,
  level: 'NORMAL',
};

/** What a rated table imposes. The form keeps the reader's own choices, for when it is made casual again. */
export function asAllowed(form: TableForm): TableForm {
  if (!form.rated) return form;
  const visibility = form.visibility === 'PRIVATE' ? 'UNLISTED' : form.visibility;
  return { ...form, toScore: false, visibility, clock: true, passing: 'LEFT', eightSeatDeck: 'WITHOUT_ONES' };
}

/** Strangers need a clock, and friends seldom want one. */
export const hasClock = (form: TableForm): boolean => form.clock ?? form.visibility === 'PUBLIC';

export const botCount = (form: TableForm): number => Math.min(form.bots, form.seatCount - 1);

export function planOf(form: TableForm): TablePlan {
  const { seatCount, deals, passing, visibility } = form;
  const rounds = deals === null ? Number(form.rounds) : deals * seatCount;
  return {
    input: {
      seatCount,
      rounds: form.toScore ? ROUNDS.max : rounds,
      endAtPoints: form.toScore ? Number(form.endAtPoints) : null,
      passing,
      visibility,
      rated: form.rated,
      takesPrograms: form.takesPrograms,
      eightSeatDeck: seatCount === 8 ? form.eightSeatDeck : 'WITHOUT_ONES',
      turnSeconds: hasClock(form) ? Number(form.turnSeconds) : null,
    },
    bots: Array.from({ length: botCount(form) }, () => form.level),
  };
}
