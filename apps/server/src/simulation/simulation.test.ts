import { createTestPlace, DATABASE_KINDS } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { replay, simulate } from './run';

const newPlace = () => createTestPlace('embedded');

it('repeats a seed exactly, on either database', async () => {
  const runs = [];
  for (const kind of ['embedded', DATABASE_KINDS.at(-1)]) {
    runs.push(await simulate('1', 100, { newPlace: () => createTestPlace(kind) }));
  }
  expect(runs[0].breaches).toEqual([]);
  expect(runs[1]).toEqual(runs[0]);
});

it('fails when a read model is wrong, and the same steps pass when it is not', async () => {
  const spoil = (sim) => sim.sql('UPDATE game_seats SET total = total + 1');
  const moreParts = [{ actions: { spoil: [0, spoil] } }];
  const game = [
    ['start a table', '1'],
    ['play to the end', '2'],
    ['check the laws', '3'],
  ];
  const { taken, breaches } = await replay([...game, ['spoil', '4'], ['audit', '5']], { newPlace, moreParts });
  expect(taken).toHaveLength(5);
  expect(breaches).toMatchObject([{ law: 'answers', claim: 'the audit is clean' }]);
});
