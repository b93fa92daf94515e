import { seatAt } from '@papayoo/engine';
import { after, dealt, play, playedUntil } from '@papayoo/engine/testing';
import { describe, expect, test } from 'vitest';
import { cardToPlay, turnOf, waitBeforePlaying } from './left-cards';

const DAY = 86_400;
const NOTHING = { playsForced: false, cards: [], cardsTurn: null };
const FORCED = { ...NOTHING, playsForced: true };
const leaving = (cards, state, seat) => ({ ...NOTHING, cards: cards.split(' '), cardsTurn: turnOf(state, seat) });

// Seat 2 holds S2 S5 S8 H1 and others.
const start = dealt({ passing: 'NONE', turnSeconds: DAY });
const spadesLed = after(start, play(1, 'S1'));
const lastTrick = playedUntil(start, ({ tricks }) => tricks.length === 19);

describe('the card that the server plays for someone', () => {
  test('is the one that they left, if it is legal on the turn that it was left for', () => {
    expect(cardToPlay(spadesLed, 2, leaving('S5', start, 2))).toBe('S5');
    expect(cardToPlay(spadesLed, 2, leaving('H1', start, 2))).toBeNull();
    expect(cardToPlay(start, 2, leaving('S5', start, 2))).toBeNull();
    expect(cardToPlay(spadesLed, 2, leaving('S5', lastTrick, 2))).toBeNull();
  });

  test('is the one of several that follows suit, and none of them for a lead', () => {
    expect(cardToPlay(spadesLed, 2, leaving('S5 H1', start, 2))).toBe('S5');
    const { hand } = seatAt(start, 1);
    expect(cardToPlay(start, 1, leaving(hand[0], start, 1))).toBe(hand[0]);
    expect(cardToPlay(start, 1, leaving(`${hand[0]} ${hand.at(-1)}`, start, 1))).toBeNull();
  });

  test('is not a forced one that ends a trick and leaves them a lead to choose', () => {
    const trick = ['S2', 'S4'].map((card, at) => ({ seat: at + 1, card }));
    const holding = (...hand) => {
      const seats = start.seats.with(2, { ...start.seats[2], hand, handSize: hand.length });
      return cardToPlay({ ...start, seats, trick, turn: 3 }, 3, FORCED);
    };
    expect([holding('S9', 'H2', 'H3'), holding('S3', 'H2', 'H3'), holding('S9', 'H2')]).toEqual([null, 'S3', 'S9']);
  });

  test('is the only legal one, if they asked for that', () => {
    const { turn, seats } = lastTrick;
    expect([NOTHING, FORCED].map((choices) => cardToPlay(lastTrick, turn, choices))).toEqual([
      null,
      seats[turn - 1].hand[0],
    ]);
    expect(cardToPlay(spadesLed, 2, FORCED)).toBeNull();
  });

  test('is none while a bot has their seat, and is not forced once their time has run out', () => {
    expect(cardToPlay(after(spadesLed, { type: 'Leave', seat: 2 }), 2, leaving('S5', start, 2))).toBeNull();
    const missed = { ...lastTrick, seats: lastTrick.seats.map((seat) => ({ ...seat, misses: 1 })) };
    expect(cardToPlay(missed, missed.turn, FORCED)).toBeNull();
  });
});

describe('the wait before it is played', () => {
  const waits = (state, events = []) =>
    Array.from({ length: 400 }, (_, n) => waitBeforePlaying({ secret: `${n}`, state, events }, state.turn)).sort(
      (a, b) => a - b,
    );

  test('is anything from half a minute to a quarter of the turn', () => {
    const minutes = waits(spadesLed).map((ms) => ms / 60_000);
    const bounds = [0.5, 2, 10, 60, 360];
    const shares = bounds.slice(1).map((most, at) => minutes.filter((it) => it >= bounds[at] && it < most).length);
    expect(shares.reduce((sum, share) => sum + share)).toBe(400);
    expect(Math.min(...shares)).toBeGreaterThan(60);
  });

  test('does not depend on the hand', () => {
    const bare = { ...spadesLed, seats: spadesLed.seats.map((seat) => ({ ...seat, hand: ['S2'] })) };
    expect(waits(bare)).toEqual(waits(spadesLed));
  });

  test('is a few seconds for someone who has just moved, and for a last card', () => {
    const moved = (ago, actor = 'PLAYER') => [
      { type: 'CardPlayed', seat: 2, actor, at: spadesLed.turnStartedAt - ago },
    ];
    expect([waits(spadesLed, moved(180_000)), waits(spadesLed, moved(0, 'CLOCK'))]).toEqual([
      waits(spadesLed),
      waits(spadesLed),
    ]);
    for (const all of [waits(spadesLed, moved(179_000)), waits(lastTrick)]) {
      expect([all[0] >= 2000, all.at(-1) <= 8000]).toEqual([true, true]);
    }
  });
});
