import { create, DECK, viewEvent } from '@papayoo/engine';
import { SECRET, setupOf } from '@papayoo/engine/testing';
import { describe, expect, test } from 'vitest';
import { derivedChance, drawsFor } from './chance';
import { canonical, digestOf } from './digest';
import { hashedText, hashOf, openEnvelope, saltOf } from './envelope';
import { sealedGame } from './testing/sealed-game';

const { state } = create(setupOf({ seatCount: 6 }), 0);

/** How many standard deviations Pearson's statistic is from what even chances give. */
function deviation(counts, freedom = counts.length - 1) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(statistic - freedom) / Math.sqrt(2 * freedom);
}

describe('over 3,000 secrets', () => {
  const chances = Array.from({ length: 3000 }, (_, index) => derivedChance('game1', digestOf(`secret ${index}`)));

  test('each card is as likely in one place of the deal as in any other', () => {
    const counts = Array(60 * 60).fill(0);
    for (const chance of chances) {
      for (const [place, card] of chance.hands(state, 1).flat().entries()) counts[60 * place + DECK.indexOf(card)]++;
    }
    // Each deal is a permutation, so the counts of every row and of every column have a fixed sum.
    expect(deviation(counts, 60 * 59)).toBeLessThan(4);
  });

  test('each pairing of first dealer and roll is as likely as any other', () => {
    const counts = {};
    for (const chance of chances) {
      const pairing = `${chance.firstDealer(state)} ${chance.roll({ ...state, round: 1 })}`;
      counts[pairing] = (counts[pairing] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(24);
    expect(deviation(Object.values(counts))).toBeLessThan(4);
  });
});

test('a draw stays even at a bound where a bare remainder would put half of them in the first third', () => {
  const draw = drawsFor(new Uint8Array(32), 'deal', 1);
  const thirds = [0, 0, 0];
  for (let count = 0; count < 3000; count++) thirds[Math.floor(draw(3 * 2 ** 30) / 2 ** 30)]++;
  expect(deviation(thirds)).toBeLessThan(4);
});

test('a deal depends on the secret, the game, the round, and each entropy and its place, and on nothing else', () => {
  const [a, b] = [digestOf('a'), digestOf('b')];
  const deal = ({ secret = SECRET, gameId = 'game1', round = 1, entropy = [a, b], ...rest }) =>
    derivedChance(gameId, secret)
      .hands({ ...state, entropy, ...rest }, round)
      .join();
  const changes = [
    {},
    { secret: a },
    { gameId: 'game2' },
    { round: 2 },
    { entropy: [b, a] },
    { entropy: [a] },
    { entropy: [] },
  ];
  expect(new Set(changes.map(deal)).size).toBe(changes.length);
  expect(deal({ seq: 99, at: 5 })).toBe(deal({}));
});

test('trying every écart of a known hand against its public hash finds it with the secret, and not without', () => {
  const { gameId, events } = sealedGame({ seed: 1, setup: { seatCount: 8 } });
  const passed = events.find(({ type }) => type === 'CardsPassed');
  const dealt = events[passed.seq - 2];
  const hand = dealt.data.hands[passed.data.seat - 1];
  const everyEcart = hand.flatMap((a, i) =>
    hand.slice(i + 1).flatMap((b, j) => hand.slice(i + j + 2).map((c) => [a, b, c])),
  );
  const found = (secret) =>
    everyEcart.filter(
      (cards) => hashOf({ gameId, secret }, { ...passed, data: { ...passed.data, cards } }, dealt.hash) === passed.hash,
    );

  expect(viewEvent(openEnvelope(passed), { seat: null, openRounds: 0 }).cards).toBeNull();
  expect(found(SECRET)).toEqual([passed.data.cards]);
  expect([null, events[0].data.commitment, dealt.hash].flatMap(found)).toEqual([]);
  expect(new Set(events.map(({ seq }) => saltOf({ gameId, secret: SECRET }, seq))).size).toBe(events.length);
});

test('the hashed text of every event is in canonical form', () => {
  const { gameId, events } = sealedGame({ seed: 1 });
  const texts = events.map((event, index) =>
    hashedText({ gameId, secret: SECRET }, event, events[index - 1]?.hash ?? null),
  );
  expect(texts.length).toBeGreaterThan(80);
  expect(texts).toEqual(texts.map((text) => canonical(JSON.parse(text))));
});
