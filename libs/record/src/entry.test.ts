import { luckOf, simulate } from '@papayoo/engine/testing';
import { expect, test } from 'vitest';
import { enteredRounds, possibleCards, recordOfEntry } from './entry';
import { playedRounds } from './played-round';
import { parseRecord } from './read';

const entryOf = (seatCount, cards, changes) => ({
  names: Array.from({ length: seatCount }, (_, index) => `#${index + 1}`),
  eightSeatDeck: 'WITHOUT_ONES',
  firstDealer: 2,
  rounds: [{ die: 'HEARTS', cards }],
  ...changes,
});
const offered = (entry) => possibleCards(enteredRounds(entry)[0]);

test.each([3, 4, 5, 6, 7, 8])(
  'at %i seats, any cards that are offered make a legal round, with its scores',
  (seats) => {
    const luck = luckOf(seats);
    for (let game = 0; game < 5; game++) {
      const entry = entryOf(seats, []);
      for (let cards = offered(entry); cards.length > 0; cards = offered(entry))
        entry.rounds[0].cards.push(luck.pick(cards));
      for (const language of ['en', 'fr'])
        expect(parseRecord(recordOfEntry(entry, language)).state.scores).toEqual([enteredRounds(entry)[0].points]);
      expect(recordOfEntry(entry, 'fr')).toMatch(
        /^Joueur 1 : .*Passe : aucune\s+Manche 1\nDonneur : 2\nDé : cœur\nPli : /s,
      );
    }
  },
);

test.each([3, 5, 8])('at %i seats, every card of a real round is offered in its turn', (seatCount) => {
  const [round] = playedRounds(simulate({ seed: 4, setup: { seatCount } }).events);
  const cards = round.tricks.flatMap((trick) => trick.cards);
  for (const [index, card] of cards.entries()) {
    expect(offered(entryOf(seatCount, cards.slice(0, index), { firstDealer: round.dealer }))).toContain(card);
  }
});

test('a suit that a seat has failed to follow is not offered to it again', () => {
  expect(offered(entryOf(3, ['S9', 'H1', 'S2', 'D1'])).filter((card) => card[0] === 'S')).toEqual([]);
});
