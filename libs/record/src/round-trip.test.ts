import { existsSync, readFileSync } from 'node:fs';
import { fold, playerSight, viewEvent } from '@papayoo/engine';
import { EVERY_TABLE, simulate } from '@papayoo/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playedRounds } from './played-round';
import { parseRecord } from './read';
import { SAMPLE } from './testing/sample';
import { makeRecord } from './write';

const seeded = (numRuns) => ({ seed: 5, numRuns });
const namesFor = ({ seats }) => seats.map(({ number }) => `Player ${number}`);
const games = fc
  .record({ seed: fc.integer(), table: fc.constantFrom(...EVERY_TABLE), rounds: fc.integer({ min: 1, max: 4 }) })
  .map(({ seed, table, rounds }) =>
    simulate({ seed, setup: { ...table, rounds, turnSeconds: seed % 3 ? null : 601 }, eventful: true }),
  );

test('any finished game is read back as it was played, and written again the same', () => {
  const property = fc.property(games, ({ events, state }) => {
    const text = makeRecord(events, namesFor(state));
    const reading = parseRecord(text);
    expect(reading.state).toMatchObject({ phase: 'FINISHED', scores: state.scores, winners: state.winners });
    expect(playedRounds(reading.events)).toEqual(playedRounds(events));
    expect(makeRecord(reading.events, reading.names)).toBe(text);
  });
  fc.assert(property, seeded(100));
});

test('a game to 300 points ends in the same round when read back, however its end is written', () => {
  const { events, state } = simulate({ seed: 1, setup: { rounds: 32, endAtPoints: 300 } });
  const text = makeRecord(events, namesFor(state));
  expect(state.scores.length).toBeLessThan(6);
  for (const end of ['Rounds: 32\nEnd at: 300', 'Fin : 300 points', 'Fin à 300 pts', 'Partie en 300 points']) {
    const reading = parseRecord(text.replace('Rounds: 32\nEnd at: 300', end));
    expect(reading.state).toMatchObject({ phase: 'FINISHED', scores: state.scores, setup: { endAtPoints: 300 } });
    expect(makeRecord(reading.events, reading.names)).toBe(text);
  }
  expect(parseRecord(text.replace('at: 300', 'at: 3000')).state.phase).toBe('ABANDONED');
  expect(parseRecord(text.replace('at: 300', 'at: 10')).fault.code).toBe('PAST_THE_END');
  expect(parseRecord(text.replace('at: 300', 'at: soon')).fault).toMatchObject({ code: 'BAD_END', line: 7 });
});

test.each([1, 2, 3, 4, 7])('a practice game copied from round %i keeps its place in the rotation', (round) => {
  const { events, state } = simulate({
    seed: 1,
    setup: { passing: 'ROTATING', deals: { from: 'POSITION', gameId: 'g', round, seq: 9 } },
  });
  const text = makeRecord(events, namesFor(state));
  expect(playedRounds(parseRecord(text).events)).toEqual(playedRounds(events));
  expect(playedRounds(events)[0].passOffset).toBe(round % 4);
});

test('any name that a player can have is read back unchanged', () => {
  const sign = fc.oneof(
    fc.constantFrom(...'"“”„«»#\\:u0 \u00A0\uFFFD\u200D'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  const names = fc
    .string({ unit: sign, maxLength: 8 })
    .map((name) => name.trim().normalize('NFC'))
    .filter((name) => name !== '');
  const { events } = simulate({ seed: 1, setup: { seatCount: 3 }, abandonAfter: 4 });
  const property = fc.property(fc.tuple(names, names, names), (three) => {
    expect(parseRecord(Buffer.from(makeRecord(events, three))).names).toEqual(three);
  });
  fc.assert(property, seeded(2000));
});

test('a spectator of a running game writes its scored rounds, and nothing of the next', () => {
  const { events, decisions } = simulate({ seed: 1, setup: { rounds: 2 } });
  const { state } = decisions.at(-10);
  const seen = events.slice(0, state.seq).map((event) => viewEvent(event, playerSight(state, null)));
  expect(makeRecord(seen, namesFor(state))).toBe(makeRecord(events, namesFor(state)).split('\nRound 2')[0]);
});

test('a round that stopped part way is written once the game has ended, from events that show its hands', () => {
  const { events, state } = simulate({ seed: 1, setup: { rounds: 2 }, abandonAfter: 20 });
  expect(makeRecord(events, namesFor(state))).toMatch(/\nTrick: .*\n# This round stopped part way\.\n$/);
  expect(makeRecord(events.slice(0, -1), namesFor(state))).not.toContain('Round 1');
  const seenLive = events.map((event) => viewEvent(event, playerSight(fold(events.slice(0, -1)), null)));
  expect(makeRecord(seenLive, namesFor(state))).not.toContain('Round 1');
});

test('a whole round with no écart needs only its tricks', () => {
  for (const table of EVERY_TABLE.filter(({ passing }) => passing === 'NONE')) {
    const { events, state } = simulate({ seed: 2, setup: { ...table, rounds: 2 } });
    const text = makeRecord(events, namesFor(state));
    const reading = parseRecord(text.replace(/Hand.*\n/g, '').replace(/(?<=Round 2\n)Dealer.*/, ''));
    expect(makeRecord(reading.events, reading.names)).toBe(text);
  }
});

test('a record may stop after any line, or any card of a trick, and keeps every card played', () => {
  const { events, state } = simulate({ seed: 4, setup: { seatCount: 5, rounds: 2 } });
  const text = makeRecord(events, namesFor(state)).replace(/#.*\n/g, '');
  const ends = [...text.matchAll(/\n|(?<=Trick:.*\d) /g)].map(({ index }) => index);
  for (const end of ends.slice(ends.indexOf(text.indexOf('\n\n')), -1)) {
    const part = text.slice(0, end);
    const reading = parseRecord(part);
    const count = (type) => reading.events.filter((event) => event.type === type).length;
    expect(reading.events.at(-1)).toMatchObject({ type: 'GameAbandoned', reason: 'UNFINISHED_RECORD' });
    expect(count('CardPlayed')).toBe(part.match(/(?<=Trick:.*) \w+/g)?.length ?? 0);
    expect(count('CardsPassed')).toBe(part.match(/Pass \d/g)?.length ?? 0);
    expect(count('CardsDealt') + (reading.undealtRound ? 1 : 0)).toBe(part.match(/Round \d/g)?.length ?? 0);
    expect(parseRecord(makeRecord(reading.events, reading.names)).events).toEqual(reading.events);
  }
});

test('a mutated record gives a game that can be written and read again, or a fault at one of its lines', () => {
  const pieces = fc.oneof(
    fc.constantFrom('', '\n', ' ', ':', '#', '"', '0', '7', 'P', 'S7', 'Round 2\n', 'Die: S\n', 'Removed: ones\n'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const place = fc.nat();
  const edits = fc.oneof(
    fc.tuple(place, fc.nat(4), pieces).map(([at, cut, piece]) => (text) => {
      return text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut);
    }),
    fc.tuple(place, place, fc.constantFrom('\n', ' '), fc.nat(2)).map(([from, to, by, how]) => (text) => {
      const parts = text.split(by);
      const [part] = how === 0 ? [parts[from % parts.length]] : parts.splice(from % parts.length, 1);
      return (how === 1 ? parts : parts.toSpliced(to % parts.length, 0, part)).join(by);
    }),
  );
  const outcomes = new Set();
  const property = fc.property(fc.array(edits, { minLength: 1, maxLength: 3 }), (changes) => {
    const text = changes.reduce((before, change) => change(before), SAMPLE);
    const reading = parseRecord(text);
    outcomes.add(reading.ok || reading.fault.code);
    if (reading.ok)
      expect(parseRecord(makeRecord(reading.events, reading.names)).state.scores).toEqual(reading.state.scores);
    else expect(text.split(/[\n\r\u0085\u2028\u2029]/)[reading.fault.line - 1]).toBeDefined();
  });
  fc.assert(property, seeded(3000));
  expect(outcomes).toContain(true);
  expect(outcomes.size).toBeGreaterThan(20);
});

const EXAMPLE = new URL('../../../../shared/reference-games/example.txt', import.meta.url);

test.skipIf(!existsSync(EXAMPLE))('the reference record is in the canonical form', () => {
  const { events, names } = parseRecord(readFileSync(EXAMPLE));
  expect(makeRecord(events, names)).toBe(readFileSync(EXAMPLE, 'utf8'));
});
