import { expect, it } from 'vitest';
import { Digests } from './digests';

it('gives back each digest and finds its seq, however many it holds', () => {
  const digests = new Digests(4);
  const digestOf = (seq) => (seq % 3 === 0 ? null : `ff${seq.toString(16).padStart(6, '0')}`);
  const seqs = Array.from({ length: 1000 }, (_, index) => index + 1);
  for (const seq of seqs) digests.set(seq, digestOf(seq));
  expect(seqs.map((seq) => digests.orNullAt(seq))).toEqual(seqs.map(digestOf));
  const held = seqs.filter(digestOf);
  expect(held.map((seq) => digests.seqOf(digestOf(seq)))).toEqual(held);
});

it('does not find a digest across the border of two others', () => {
  const digests = new Digests(2);
  expect(digests.seqOf('2233')).toBeNull();
  digests.set(1, '1122');
  digests.set(2, '3344');
  expect(digests.seqOf('2233')).toBeNull();
  digests.set(3, '2233');
  expect(digests.seqOf('2233')).toBe(3);
});
