import { ARRANGED, luckOf, luckyChance, SECRET } from '@papayoo/engine/testing';
import { describe, expect, test } from 'vitest';
import { chanceFor } from './chance';
import { commitmentOf } from './digest';
import { makeEvidence } from './evidence';
import { GAME, rechained, sealedBy, sealedGame, SERVER } from './testing/sealed-game';
import { verifyEvidence } from './verify';

// The edges of docs/fairness.md, at which another verifier is likeliest to differ from this one.

const setSecret = '22'.repeat(32);
const fromSet = (first) => ({ from: 'SET', setId: 'set', commitment: commitmentOf(setSecret), first });
const fromPosition = (round, seq) => ({ from: 'POSITION', gameId: 'game0', round, seq });

/** A game that is abandoned soon after its first deal. */
function dealtGame(setup) {
  const { chance } = chanceFor(
    setup.deals ?? { from: 'SECRET' },
    { ...GAME, secret: SECRET, setSecret },
    luckyChance(luckOf(1)),
  );
  return sealedGame({ seed: 1, chance, setup, abandonAfter: 12 });
}

/** The verdict, or the first bad seq, once the events are changed and the game is signed again. */
function outcomeOf(game, change = (events) => events) {
  const changed = sealedBy(SERVER, rechained({ ...game, events: change(game.events) }));
  const { verdict, firstBadSeq } = verifyEvidence(makeEvidence(changed)).report;
  return firstBadSeq ?? verdict;
}

const createdWith = (changes) => (events) => events.with(0, { ...events[0], data: { ...events[0].data, ...changes } });

describe('the first event', () => {
  const [plain, shared] = [dealtGame({}), dealtGame({ deals: fromSet(1) })];

  test.each([
    [{ opens: 'EACH_ROUND', visibility: 'PUBLIC' }, 'UNPROVED'],
    [{ opens: 'EACH_ROUND', visibility: 'UNLISTED' }, 'UNPROVED'],
    [{ opens: 'WITH_SET', visibility: 'UNLISTED' }, 'UNPROVED'],
    [{ opens: 'WITH_SET', visibility: 'PUBLIC' }, 1],
    [{ deals: fromSet(0) }, 'UNPROVED'],
    [{ deals: fromSet(-1) }, 1],
    [{ deals: fromPosition(0, 0), visibility: 'PRIVATE' }, 'UNPROVED'],
  ])('of a game with given deals may have %j: %s', (changes, outcome) => {
    expect(outcomeOf(shared, createdWith(changes))).toBe(outcome);
  });

  test.each([
    [{ opens: 'WITH_SET', visibility: 'UNLISTED' }, 1],
    [{ rules: 2, rated: true, turnSeconds: null, visibility: 'PRIVATE' }, 'PROVED'],
    [{ rules: 4, turnSeconds: 604_800 }, 'PROVED'],
    [{ rules: 4, turnSeconds: 604_801 }, 1],
    [{ rules: 4, turnSeconds: 601, seating: ARRANGED.seating }, 1],
    [{ rules: 3, turnSeconds: 601 }, 1],
  ])('of a game dealt from its secret may have %j: %s', (changes, outcome) => {
    expect(outcomeOf(plain, createdWith(changes))).toBe(outcome);
  });
});

test('a rotating écart follows a position’s round, and not a set’s first deal', () => {
  const offsetFor = (deals) => {
    const game = dealtGame({ deals, passing: 'ROTATING' });
    return [outcomeOf(game), game.events.find(({ type }) => type === 'CardsDealt').data.passOffset];
  };
  expect([fromSet(3), fromPosition(3, 200)].map(offsetFor)).toEqual([
    ['UNPROVED', 1],
    ['UNPROVED', 3],
  ]);
});

test('a game may be abandoned before a roll that only its log could give, which a practice game’s is not', () => {
  const unrolled = (events) => [...events.slice(0, 11), events.at(-1)];
  const games = [fromSet(1), fromPosition(1, 6)].map((deals) => dealtGame({ deals }));
  expect(games.map(({ events }) => events[11].type)).toEqual(['DieRolled', 'DieRolled']);
  expect(games.map((game) => outcomeOf(game, unrolled))).toEqual(['UNPROVED', 12]);
});
