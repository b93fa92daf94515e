import { framesOf, legalCards, seatView } from '@papayoo/engine';
import { simulate } from '@papayoo/engine/testing';
import { describe, expect, it } from 'vitest';
import { choosableCards, choose, fateOf } from './choice';

const frames = framesOf(simulate({ seed: 3, setup: { rounds: 2 } }).events).map((frame) => seatView(frame, 1));
const playing = frames.filter((frame) => frame.phase === 'PLAYING');
const nextTurn = (from) => frames.slice(from.seq - 1).find((frame) => legalCards(frame, 1).length > 0);

describe('choosing a card ahead of one’s turn', () => {
  it('offers exactly the cards that will be legal, once the suit is led', () => {
    const awaiting = playing.filter(({ trick }) => trick.length > 0 && trick.every(({ seat }) => seat !== 1));
    expect(awaiting.length).toBeGreaterThan(20);
    for (const frame of awaiting) expect(choosableCards(frame, 1)).toEqual(legalCards(nextTurn(frame), 1));
  });

  it('plays the card at the very next turn if it is legal then, and never at a later one', () => {
    const fates = new Set();
    for (const frame of playing) {
      const turn = nextTurn(frame);
      for (const card of choosableCards(frame, 1)) {
        const choice = choose(frame, 1, card);
        const later = frames.slice(frame.seq - 1);
        const playedAt = later.filter((each) => fateOf(choice, each, 1) === 'play');
        expect(playedAt.map(({ seq }) => seq)).toEqual(legalCards(turn, 1).includes(card) ? [turn.seq] : []);
        fates.add(fateOf(choice, turn, 1));
      }
    }
    expect([...fates].sort()).toEqual(['illegal', 'play']);
  });
});
