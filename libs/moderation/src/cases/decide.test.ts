import { LIMITS } from '@papayoo/guard';
import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS } from '../base';
import { decide } from './decide';
import { resultAsRuled } from './measure';
import { evolve, NO_CASE, statusOf } from './state';

const seats = ['ada', 'bob', 'cy', 'bot'].map((playerId, index) => ({
  seat: index + 1,
  playerId,
  isBot: playerId === 'bot',
  total: [10, 40, 100, 100][index],
}));
const finished = { status: 'FINISHED', origin: 'PLAYED', endedAt: 0, lastSeq: 90, seats };

function step(state, [authorId, command, { game, ...facts } = {}]) {
  const rank = ['mia', 'max'].includes(authorId) ? 'MODERATOR' : null;
  const circumstances = { authorId, rank, now: 0, anotherJudge: true, game: { ...finished, ...game }, ...facts };
  return evolve(state, decide(state, command, circumstances));
}
const given = (...steps) => steps.reduce(step, NO_CASE);
function refusalOf(...steps) {
  try {
    given(...steps);
    return 'accepted';
  } catch ({ details, message }) {
    return details.reason ?? details.limit ?? message;
  }
}

const complaint = (changes) => ({ type: 'Dispute', reason: 'ABUSE', step: 5, accused: [], ...changes });
const ruling = (...measures) => ({ type: 'Rule', measures, expectedSeq: null });
const claimBy = (who) => [who, { type: 'Claim' }];
const claimed = [['ada', complaint({ accused: [2] })], claimBy('mia')];
const warned = [...claimed, ['mia', ruling({ kind: 'WARN', seat: 2 })]];
const appealBy = (who) => [who, { type: 'Appeal', ruling: 3 }];
const decision = (outcome) => ['max', { type: 'DecideAppeal', ruling: 3, outcome, expectedSeq: null }];

describe('a complaint', () => {
  it.each([
    [{}, { now: 14 * DAY_MS }, 'accepted'],
    [{}, { now: 14 * DAY_MS + 1 }, 'TOO_LATE'],
    [{}, { now: 99 * DAY_MS, game: { status: 'RUNNING', endedAt: null } }, 'accepted'],
    [{}, { game: { status: 'OPEN' } }, 'NOT_DISPUTABLE'],
    [{}, { game: { origin: 'PRACTICE' } }, 'NOT_DISPUTABLE'],
    [{ step: 0 }, {}, 'step must be from 1 to 90'],
    [{ step: 91 }, {}, 'step must be from 1 to 90'],
    [{ accused: [5] }, {}, 'nobody sits at seat 5'],
    [{ accused: [1] }, {}, 'your own seat'],
  ])('of %j in %j is answered: %s', (changes, facts, answer) => {
    expect(refusalOf(['ada', complaint(changes), facts])).toContain(answer);
  });

  it('comes only from a seat, and once for each reason until it is ruled on', () => {
    expect(refusalOf(['dee', complaint()])).toBe('NOT_SEATED');
    expect(refusalOf(...claimed, ['ada', complaint()])).toBe('ALREADY_DISPUTED');
    expect(statusOf(given(...warned, ['ada', complaint()]))).toBe('OPEN');
  });

  it('takes only so many replies from one party, which silences neither the others nor an appeal', () => {
    const flood = Array(LIMITS.wordsInCase).fill(['bob', { type: 'Reply' }]);
    const appeal = ['bob', { type: 'Appeal', ruling: 3 + flood.length }];
    expect(refusalOf(...claimed, ...flood, ['bob', { type: 'Reply' }])).toBe('wordsInCase');
    expect(refusalOf(...claimed, ...flood, ['ada', { type: 'Reply' }])).toBe('accepted');
    expect(refusalOf(...claimed, ...flood, warned[2], appeal)).toBe('accepted');
  });
});

describe('a ruling', () => {
  it('answers every waiting complaint, and makes parties of those that it touches', () => {
    const suspend = ruling({ kind: 'SUSPEND', seat: 3, hours: 2 });
    expect(given(...claimed, ['bob', complaint({ accused: [4] })], ['mia', suspend, { now: 7 }]).events.at(-1)).toEqual(
      {
        type: 'CaseRuled',
        measures: [{ kind: 'SUSPEND', seat: 3, until: 7 + 2 * HOUR_MS }],
        complaints: [1, 3],
        parties: [1, 2, 3],
        seats: seats.map(({ seat, playerId, isBot }) => ({ seat, playerId, isBot })),
        seq: 4,
        at: 7,
        authorId: 'mia',
      },
    );
  });

  it.each([
    [[], 'at least one measure'],
    [[{ kind: 'DISMISS' }, { kind: 'VOID' }], 'MEASURES_CONFLICT'],
    [[{ kind: 'VOID' }, { kind: 'VOID' }], 'MEASURE_TWICE'],
    [[{ kind: 'VOID' }, { kind: 'ADJUST', seat: 1, points: 1 }], 'MEASURES_CONFLICT'],
    [[{ kind: 'VOID', seat: 1 }], 'VOID takes no `seat`'],
    [[{ kind: 'SUSPEND', seat: 2 }], 'SUSPEND needs `hours`'],
    [[{ kind: 'SUSPEND', seat: 2, hours: 0 }], 'hours must be from 1'],
    [[{ kind: 'WARN', seat: 4 }], 'is a bot'],
    [[{ kind: 'WARN', seat: 9 }], 'nobody sits at seat 9'],
    [[{ kind: 'ADJUST', seat: 1, points: 0 }], 'POINTS_OUT_OF_RANGE'],
    [[{ kind: 'ADJUST', seat: 1, points: -11 }], 'NEGATIVE_TOTAL'],
    [[{ kind: 'ADJUST', seat: 1, points: -10 }], 'accepted'],
  ])('of %j is answered: %s', (measures, answer) => {
    expect(refusalOf(...claimed, ['mia', ruling(...measures)])).toContain(answer);
  });

  it.each([
    ['RUNNING', 'GAME_NOT_FINISHED'],
    ['ABANDONED', 'accepted'],
  ])('adjusts no game that is %s, answers a void with %s, and may warn', (status, voiding) => {
    const adjust = ruling({ kind: 'ADJUST', seat: 1, points: 10 });
    expect(refusalOf(...claimed, ['mia', adjust, { game: { status } }])).toBe('GAME_NOT_FINISHED');
    expect(refusalOf(...claimed, ['mia', ruling({ kind: 'VOID' }), { game: { status } }])).toBe(voiding);
    expect(refusalOf(...claimed, [...warned[2], { game: { status } }])).toBe('accepted');
  });

  it('shares the win when an adjustment makes a tie', () => {
    const result = resultAsRuled(seats, [{ kind: 'ADJUST', seat: 1, points: 30 }]);
    expect(result.map(({ won }) => won)).toEqual([true, true, false, false]);
  });
});

describe('an appeal', () => {
  const appealed = [...warned, appealBy('ada'), claimBy('max')];

  it('belongs to each party once, and to nobody else', () => {
    expect(refusalOf(...appealed, decision('UPHELD'), appealBy('ada'))).toBe('ALREADY_APPEALED');
    expect(statusOf(given(...appealed, decision('UPHELD'), appealBy('bob')))).toBe('APPEALED');
    expect(refusalOf(...appealed, decision('REVERSED'), appealBy('bob'))).toBe('ALREADY_REVERSED');
    expect(refusalOf(...warned, appealBy('cy'))).toContain('no party');
  });

  it.each([
    ['UPHELD', 'CLOSED', 'UPHELD'],
    ['REVERSED', 'CLOSED', 'REVERSED'],
    ['REHEARD', 'OPEN', 'REVERSED'],
  ])('that is %s leaves the case %s and the ruling %s', (outcome, status, rulingStatus) => {
    const state = given(...appealed, decision(outcome));
    expect([statusOf(state), state.rulings[0].status, state.claim]).toEqual([status, rulingStatus, null]);
  });

  it("is not for the ruling's author, even when a new complaint lets them claim the case", () => {
    const steps = [...warned, appealBy('bob'), ['cy', complaint()], claimBy('mia')];
    expect(refusalOf(...steps)).toBe('accepted');
    expect(refusalOf(...steps, ['mia', decision('UPHELD')[1]])).toBe('OWN_RULING');
  });
});
