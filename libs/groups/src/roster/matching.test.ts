import { expect, it } from 'vitest';
import { matchPeople } from './matching';

/** Lines are numbered from 1. `held` are the lines of the phone that every person here uses. */
function match(names, people, held = []) {
  const lines = names.map((name, index) => ({ number: index + 1, root: index + 1, name, playerId: null }));
  const typed = (name) => ({ name, playerId: 'phone', authorId: 'organiser', online: false });
  const roster = { lines, heldBy: () => held, seenOn: () => [] };
  return matchPeople(
    people.map((each) => (typeof each === 'string' ? typed(each) : { ...typed(''), ...each })),
    roster,
    new Set(),
  );
}

it.each([
  ['Hélène', 'HELENE'],
  ["N'Golo", 'N’Golo'],
  ['Zoé Martin', 'Martin, Zoé'],
  ['Jean-Luc Petit', 'petit jean luc'],
  ['Lætitia', 'Laetitia'],
  ['花子', '花子'],
])('takes %s and %s for one person', (known, typed) => {
  expect(match(['Max', known], [typed])).toEqual([{ line: 2 }]);
});

it.each([
  ['Zoé Martin', 'Zoé'],
  ['Zoé Martin', 'Zoé M.'],
  ['Mathieu', 'Matthieu'],
  ['Paul', 'Pual'],
  ['Christophe', 'Chris'],
])('asks whether %s is %s', (known, typed) => {
  expect(match(['Max', known], [typed])).toEqual([{ alike: [2] }]);
});

it.each([
  ['Zoé Martin', 'Luc Martin'],
  ['Paul 1', 'Paul 2'],
  ['Léa', 'Léo'],
  ['', ''],
])('takes %j and %j for two people', (known, typed) => {
  expect(match([known], [typed])).toEqual([{ alike: [] }]);
});

it('guesses nothing between namesakes, on the roster or in the list', () => {
  expect(match(['Paul', 'Paul'], ['Paul'])).toEqual([{ alike: [1, 2] }]);
  expect(match(['Paul'], ['Paul', 'paul'])).toEqual([{ alike: [1] }, { alike: [1] }]);
});

it('lets a phone choose between namesakes, and never outweigh a name', () => {
  expect(match(['Paul', 'Paul'], ['Paul'], [2])).toEqual([{ line: 2 }]);
  expect(match(['Marie', 'Paul'], ['Paul'], [1])).toEqual([{ line: 2 }]);
  expect(match(['Marie'], ['Paul'], [1])).toEqual([{ alike: [] }]);
});

it('counts someone online as the line that their phone last claimed', () => {
  expect(match(['Marie', 'Paul'], [{ name: 'Marie', authorId: null, online: true }], [1, 2])).toEqual([{ line: 2 }]);
});
