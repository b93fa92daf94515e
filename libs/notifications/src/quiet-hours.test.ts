import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isQuiet, sendingTime } from './quiet-hours';

const PARIS = { timeZone: 'Europe/Paris', from: 22 * 60, until: 8 * 60 };
const utc = (text) => Date.parse(`2027-${text}Z`);

it.each([
  ['by day, at once', 'YOUR_TURN', PARIS, '01-10T12:00', '01-10T12:00', '01-12T00:00', '01-10T12:00'],
  ['at night, in the morning', 'YOUR_TURN', PARIS, '01-10T21:00', '01-10T21:00', '01-12T00:00', '01-11T07:00'],
  ['after a short night', 'YOUR_TURN', PARIS, '03-27T22:00', '03-27T22:00', '04-01T00:00', '03-28T06:00'],
  ['after a long night', 'YOUR_TURN', PARIS, '10-30T22:00', '10-30T22:00', '11-02T00:00', '10-31T07:00'],
  [
    'at an hour that is skipped',
    'RULED',
    { ...PARIS, until: 150 },
    '03-27T22:00',
    '03-27T22:00',
    '04-01T00:00',
    '03-28T01:00',
  ],
  ['a reminder that can wait', 'TIME_RUNNING_OUT', PARIS, '01-10T12:00', '01-11T05:00', '01-11T11:00', '01-11T07:00'],
  ['one that cannot', 'TIME_RUNNING_OUT', PARIS, '01-10T12:00', '01-11T01:00', '01-11T07:10', '01-10T20:30'],
  ['one that comes too late', 'TIME_RUNNING_OUT', PARIS, '01-10T21:05', '01-11T01:00', '01-11T07:10', '01-11T07:00'],
])('is sent %s', (_name, kind, quiet, now, from, until, expected) => {
  expect(new Date(sendingTime({ kind, from: utc(from), until: utc(until) }, quiet, utc(now)))).toEqual(
    new Date(utc(expected)),
  );
});

it('is never sent in quiet hours, and a time once chosen holds when it comes', () => {
  const minute = fc.integer({ min: 0, max: 1439 });
  const timeZone = fc.constantFrom('Europe/Paris', 'Australia/Lord_Howe', 'Asia/Kathmandu');
  const hours = fc.record({ timeZone, from: minute, until: minute }).filter(({ from, until }) => from !== until);
  const span = fc.integer({ min: 0, max: 5 * 86_400_000 });
  const kinds = fc.constantFrom('YOUR_TURN', 'TIME_RUNNING_OUT');
  const holds = fc.property(hours, kinds, span, span, (quiet, kind, start, wait) => {
    const now = utc('03-26T00:00') + start;
    const news = { kind, from: now + wait, until: now + wait + 3_600_000 };
    const at = sendingTime(news, quiet, now);
    expect([at >= now, isQuiet(quiet, at), sendingTime(news, quiet, at)]).toEqual([true, false, at]);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
