import { viewEvent } from '@papayoo/engine';
import { simulate } from '@papayoo/engine/testing';
import { parseRecord } from '@papayoo/record';
import { describe, expect, it } from 'vitest';
import { firstDifference } from './difference';
import { exampleRecord } from './example';
import { wordFault } from './fault-words';
import { openText, readFile } from './opened';

describe('the game on the screen against its evidence', () => {
  const { events } = simulate({ seed: 5, setup: { seatCount: 4, rounds: 1 } });
  const deal = events.find(({ type }) => type === 'CardsDealt');

  it('agrees with itself, hidden cards or not', () => {
    const hidden = events.map((event) => viewEvent(event, { seat: 1, openRounds: 0 }));
    expect([firstDifference(events, events), firstDifference(hidden, events)]).toEqual([null, null]);
  });

  it('names the step with other cards, and the step at which either stops short', () => {
    const swapped = events.with(deal.seq - 1, { ...deal, hands: deal.hands.toReversed() });
    expect(firstDifference(swapped, events)).toBe(deal.seq);
    expect(firstDifference(events.slice(0, 20), events)).toBe(21);
    expect(firstDifference(events, events.slice(0, 20))).toBe(21);
  });
});

describe('opening a text', () => {
  it('reads the example as the same whole game in both languages', () => {
    const [english, french] = [openText(exampleRecord('en')), openText(exampleRecord('fr'))];
    expect(english.game.frames.at(-1).phase).toBe('FINISHED');
    expect(french).toEqual(english);
  });

  it('words a fault with its line, and in French with no suit letter', () => {
    const { fault } = parseRecord(exampleRecord('en').replace('Trick: S6 S4', 'Trick: S6 X4'));
    expect(wordFault(fault, 'en')).toMatch(/^Line 13: "X4" is not a card/);
    const mustFollow = {
      code: 'MUST_FOLLOW',
      line: 24,
      facts: { seat: 2, card: 'H9', suit: 'SPADES', playable: ['S2', 'S10'] },
    };
    expect(wordFault(mustFollow, 'fr')).toBe(
      'Ligne 24\u00a0: le joueur 2 joue le 9 de cœur alors qu’il a du pique et doit fournir. Il pouvait jouer 2♠ 10♠.',
    );
  });

  it('refuses a record over 1 MB unread, but not an evidence file of that size', async () => {
    const padding = ' '.repeat(1_000_000);
    expect(await readFile(new Blob(['Seat 1: Ada', padding]))).toBeNull();
    expect((await readFile(new Blob(['{ "format"', padding]))).text).toHaveLength(1_000_010);
  });

  it('reads a file whatever character its 256th byte is in, and refuses one in another encoding', async () => {
    const text = `#${'é'.repeat(200)}`;
    expect(await readFile(new Blob([text]))).toEqual({ ok: true, text });
    const { fault } = await readFile(new Blob([`${text}\n`, Buffer.from('Zoé\n', 'latin1')]));
    expect(fault).toMatchObject({ code: 'BAD_ENCODING', line: 2 });
  });
});
