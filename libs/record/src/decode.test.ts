import { expect, test } from 'vitest';
import { decodeText } from './decode';
import { parseRecord } from './read';
import { wordFault } from './word-fault';

const TEXT = 'Joueurs :\r\nZoé, Œdipe, 花子 \uFFFD\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each(
  Object.entries({
    'UTF-8': Buffer.from(TEXT),
    'UTF-8 with a mark': Buffer.from(`\uFEFF${TEXT}`),
    'UTF-16 with a mark': utf16(`\uFEFF${TEXT}`),
    'big-endian UTF-16 with a mark': utf16(`\uFEFF${TEXT}`).swap16(),
  }),
)('%s is read exactly', (_, bytes) => {
  expect(decodeText(bytes)).toEqual({ ok: true, text: TEXT });
});

test.each([
  ['Windows-1252', Buffer.from('Seat 1: Ada\r\nSeat 2: Zoé\r\n', 'latin1'), 2, 'UTF-8'],
  ['Windows-1252 in a comment alone', Buffer.from('# Noël\nSeat 1: Ada\n', 'latin1'), 1, 'UTF-8'],
  ['UTF-16 with accents and no mark', utf16('Seat 1: Zoé\n'), 1, 'UTF-8'],
  ['UTF-16 that ends inside a character', utf16('\uFEFFSeat 1: Ada\nSeat 2').subarray(0, -1), 2, 'UTF-16'],
])('%s is refused at its line', (_, bytes, line, encoding) => {
  expect(parseRecord(bytes).fault).toMatchObject({ code: 'BAD_ENCODING', line, facts: { encoding } });
});

test('UTF-16 with neither accents nor a mark is refused too', () => {
  expect(parseRecord(utf16('Seat 1: Ada\nSeat 2: Bo\n')).fault).toMatchObject({ code: 'NOT_TEXT', line: 1 });
});

test('the refusal gives the cause and the remedy in both languages', () => {
  const { fault } = decodeText(Buffer.from('Zoé\n', 'latin1'));
  expect(wordFault(fault, 'en')).toMatch(/^line 1: the file is not valid UTF-8.+Save As/);
  expect(wordFault(fault, 'fr')).toMatch(/^ligne 1\s: le fichier n’est pas en UTF-8 valide.+Enregistrer sous/);
});

test('the first bytes of a file may end inside a character, and a whole file may not', () => {
  const cut = Buffer.from('Zoé').subarray(0, -1);
  expect([decodeText(cut, { isCut: true }), decodeText(cut).ok]).toEqual([{ ok: true, text: 'Zo' }, false]);
});
