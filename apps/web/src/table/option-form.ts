import {
  type BotLevel,
  EIGHT_SEAT_DECKS,
  type EightSeatDeck,
  type Options,
  type Passing,
  PASSINGS,
  ratedFaultsOf,
  ROUNDS,
  type Visibility,
} from '@papayoo/engine';
import type { TablePlan } from '../game/open-table';

export const CLOCKS = ['on', 'off', 'slow'] as const;
type Clock = (typeof CLOCKS)[number];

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
  readonly clock: Clock | null;
  readonly turnSeconds: string;
  readonly slowSeconds: number;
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
  slowSeconds: 86_400,
  rated: false,
  takesPrograms: true,
  bots: 0,
  level: 'NORMAL',
};

/** The fields that a rated table may restrict: the option that each one sets, and its values, the first to fall back on first. */
const RESTRICTED = {
  visibility: { option: 'visibility', values: ['UNLISTED', 'PUBLIC', 'PRIVATE'] },
  clock: { option: 'turnSeconds', values: CLOCKS },
  toScore: { option: 'endAtPoints', values: [false, true] },
  passing: { option: 'passing', values: PASSINGS },
  eightSeatDeck: { option: 'eightSeatDeck', values: EIGHT_SEAT_DECKS },
} as const;
type Restricted = keyof typeof RESTRICTED;

/** Whether the table would be accepted with this value in this field. */
export function allows<Field extends Restricted>(form: TableForm, field: Field, value: TableForm[Field]): boolean {
  // A number that is still being typed is for its own field to judge.
  const faults = ratedFaultsOf(inputOf({ ...form, turnSeconds: FIRST_FORM.turnSeconds, [field]: value }));
  return !faults.some(({ option }) => option === RESTRICTED[field].option);
}

/** The form keeps the reader's own choices, for when a rated table is made casual again. */
export function asAllowed(form: TableForm): TableForm {
  return (Object.keys(RESTRICTED) as Restricted[]).reduce((allowed, field) => {
    const value = [allowed[field], ...RESTRICTED[field].values].find((each) => allows(allowed, field, each));
    return { ...allowed, [field]: value };
  }, form);
}

/** Strangers need a clock, and friends seldom want one. */
export const clockOf = (form: TableForm): Clock => form.clock ?? (form.visibility === 'PUBLIC' ? 'on' : 'off');

export const botCount = (form: TableForm): number => Math.min(form.bots, form.seatCount - 1);

function inputOf(form: TableForm): Options {
  const { seatCount, deals, passing, visibility } = form;
  const rounds = deals === null ? Number(form.rounds) : deals * seatCount;
  return {
    seatCount,
    rounds: form.toScore ? ROUNDS.max : rounds,
    endAtPoints: form.toScore ? Number(form.endAtPoints) : null,
    passing,
    visibility,
    rated: form.rated,
    takesPrograms: form.takesPrograms,
    eightSeatDeck: seatCount === 8 ? form.eightSeatDeck : 'WITHOUT_ONES',
    turnSeconds: { on: Number(form.turnSeconds), off: null, slow: form.slowSeconds }[clockOf(form)],
  };
}

export const planOf = (form: TableForm): TablePlan => ({
  input: inputOf(form),
  bots: Array.from({ length: botCount(form) }, () => form.level),
});
