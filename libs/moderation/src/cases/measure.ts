import { ruledSeatsOf, type Ruling } from '@papayoo/games';
import { badInput } from '@papayoo/guard';
import { HOUR_MS } from '../base';
import { canTakeDown } from '../reports/subject';
import { checkHours } from '../staff/suspension';
import { checkSeats, type Circumstances, type MeasureAsked, refusal } from './command';
import type { Measure } from './event';
import type { CaseState } from './state';

/** The most that all the rounds of the longest game can hold. */
const MAX_POINTS = 8000;

const FIELDS = {
  DISMISS: [],
  VOID: [],
  TAKE_DOWN: [],
  RESET_NAME: ['seat'],
  WARN: ['seat'],
  ADJUST: ['seat', 'points'],
  SUSPEND: ['seat', 'hours'],
};

export const changesResult = ({ kind }: Pick<Measure, 'kind'>): boolean => kind === 'VOID' || kind === 'ADJUST';

export const standingMeasures = (state: CaseState): Measure[] =>
  state.rulings.flatMap(({ status, measures }) => (status === 'REVERSED' ? [] : measures));

/** What these measures do to the game's result. Null if they leave it alone. */
export const rulingOf = (measures: readonly Measure[]): Ruling | null =>
  measures.some(changesResult)
    ? {
        voided: measures.some(({ kind }) => kind === 'VOID'),
        adjustments: measures.filter((measure) => measure.kind === 'ADJUST'),
      }
    : null;

export const resultAsRuled = (played: readonly { seat: number; total: number }[], measures: readonly Measure[]) =>
  ruledSeatsOf(played, rulingOf(measures));

function checkMeasure(asked: MeasureAsked, { game, subject, now }: Circumstances): Measure {
  const { kind } = asked;
  const needed: readonly string[] = FIELDS[kind];
  for (const field of ['seat', 'points', 'hours'] as const) {
    const given = typeof asked[field] === 'number';
    if (given !== needed.includes(field))
      throw badInput(field, `${kind} ${given ? 'takes no' : 'needs'} \`${field}\`.`);
  }
  if (subject && changesResult(asked)) throw badInput('kind', `A report has no result to ${kind}.`);
  if (kind === 'TAKE_DOWN' && !canTakeDown(subject))
    throw badInput('kind', 'TAKE_DOWN is for a report on an import or on notes.');
  // The rounds that an abandoned game scored may count in ratings and standings, so it can be voided.
  if (changesResult(asked) && game.status !== 'FINISHED' && !(kind === 'VOID' && game.status === 'ABANDONED')) {
    const why = game.status === 'ABANDONED' ? 'was abandoned, so it can only be voided' : 'is still running';
    throw refusal('WRONG_PHASE', 'GAME_NOT_FINISHED', `This game ${why}.`);
  }
  if (kind === 'DISMISS' || kind === 'VOID' || kind === 'TAKE_DOWN') return { kind };
  const [seat = 0] = checkSeats(game.seats, [asked.seat ?? 0], kind);
  if (kind === 'ADJUST') {
    const points = asked.points ?? 0;
    if (points !== 0 && Math.abs(points) <= MAX_POINTS) return { kind, seat, points };
    const message = `points must be from -${MAX_POINTS} to ${MAX_POINTS} and not 0, not ${points}.`;
    throw badInput('points', message, { reason: 'POINTS_OUT_OF_RANGE', most: MAX_POINTS });
  }
  if (game.seats.some((each) => each.seat === seat && each.isBot)) {
    throw badInput('seat', `Seat ${seat} is a bot, which cannot be warned, renamed or suspended.`);
  }
  return kind !== 'SUSPEND' ? { kind, seat } : { kind, seat, until: now + checkHours(asked.hours ?? 0) * HOUR_MS };
}

const conflict = (message: string) => badInput('measures', message, { reason: 'MEASURES_CONFLICT' });

export function checkMeasures(state: CaseState, asked: readonly MeasureAsked[], facts: Circumstances): Measure[] {
  if (asked.length === 0) throw badInput('measures', 'A ruling needs at least one measure. To do nothing, DISMISS.');
  if (new Set(asked.map(({ kind, seat }) => `${kind} ${seat ?? ''}`)).size < asked.length) {
    throw badInput('measures', 'A measure is given twice. Give each kind once for a seat.', {
      reason: 'MEASURE_TWICE',
    });
  }
  const measures = asked.map((each) => checkMeasure(each, facts));
  const has = (kind: Measure['kind']) => measures.some((each) => each.kind === kind);
  if (has('DISMISS') && measures.length > 1) throw conflict('DISMISS goes with no other measure.');
  if (has('VOID') && has('ADJUST')) throw conflict('A void game has no score to adjust. Choose VOID or ADJUST.');
  for (const { seat, total } of resultAsRuled(facts.game.seats, [...standingMeasures(state), ...measures])) {
    const lowered = measures.some((each) => each.kind === 'ADJUST' && each.seat === seat && each.points < 0);
    if (lowered && total < 0)
      throw badInput('measures', `That would take seat ${seat} to ${total} points. A total cannot be below 0.`, {
        reason: 'NEGATIVE_TOTAL',
      });
  }
  return measures;
}
