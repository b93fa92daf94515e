import { simulate } from '@papayoo/engine/testing';
import { expect, it } from 'vitest';
import { parseRecord } from './read';
import { makeRecord } from './write';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
const { events } = simulate({ seed: 1, setup: { seatCount: 4, rounds: 1, passing: 'LEFT' } });
const seqsOf = (type) => events.filter((event) => event.type === type).map(({ seq }) => seq);
const said = (step, text, isPrivate = false) => ({ step, author: 'Zoé', text, isPrivate });
const withComments = (comments) => makeRecord(events, NAMES, [], comments);
const withoutComments = (text) => makeRecord(parseRecord(text).events, NAMES);

it('writes each comment under the line that it is about', () => {
  const [dealt, fifthCard, scored] = [seqsOf('CardsDealt')[0], seqsOf('CardPlayed')[4], seqsOf('RoundScored')[0]];
  const comments = [said(scored, 'end'), said(fifthCard, 'card', true), said(dealt, 'deal'), said(1, 'lobby')];
  const lines = withComments(comments).split('\n');
  const above = (line) => lines[lines.indexOf(line) - 1];
  expect(above('# Step 1, Zoé: lobby')).toBe('Rounds: 1');
  expect(above(`# Step ${dealt}, Zoé: deal`)).toMatch(/^Die: /);
  expect(above(`# Step ${fifthCard}, Zoé (private): card`)).toBe(lines.filter((line) => /^Trick/.test(line))[1]);
  expect(above(`# Step ${scored}, Zoé: end`)).toMatch(/^# Points: /);
});

it.each(['\n', '\r', '\r\n', '\u0085', '\u2028', '\u2029'])('keeps what follows a %j in a comment', (lineBreak) => {
  const record = withComments([said(20, ['Look', 'Seat 5: Eve', 'Trick: S1 S2'].join(lineBreak))]);
  expect(record).toContain('#   Seat 5: Eve\n');
  expect(withoutComments(record)).toBe(makeRecord(events, NAMES));
});

it('leaves out, and counts, the comments that would make a record too large to read', () => {
  const record = withComments(Array.from({ length: 300 }, () => said(20, '🂡'.repeat(1000))));
  expect(record).toMatch(/^# Comments left out: 176$/m);
  expect(withoutComments(record)).toBe(makeRecord(events, NAMES));
});
