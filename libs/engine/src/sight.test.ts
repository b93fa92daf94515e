import { describe, expect, test } from 'vitest';
import { CLASSIC_SUITS, suitOf } from './card';
import { decide } from './decide';
import { framesOf } from './evolve';
import { EVENT_TYPES, FULL_SIGHT, narrowSight, playerSight, seatSight, viewEvent, viewState } from './sight';
import { legalCards } from './state';
import { accepted, ARRANGED, EVERY_TABLE, luckOf, simulate } from './testing';
import { after, dealt, firstMove, playedUntil } from './testing/scenario';

const bytes = (value) => JSON.stringify(value);
const openSeats = (view) => view.seats.filter(({ hand }) => hand !== null).map(({ number }) => number);
const gameAt = (table, seed, more = {}) => simulate({ seed, eventful: true, setup: { ...table, rounds: 2, ...more } });

/**
 * The log up to the decision at `index`, decided again as another game: in the round under way, the cards that `viewer`
 * has never seen are shuffled within each suit, so every move stays legal, and the secret differs.
 */
function lookAlike({ decisions }, index, viewer, luck) {
  const now = decisions[index].state;
  const start = decisions.findIndex(({ state }) => state.round === now.round);
  const mine = now.seats[viewer - 1];
  const played = [...now.tricks.flatMap(({ plays }) => plays), ...now.trick].map(({ card }) => card);
  const seen = [...played, ...(mine?.dealt ?? []), ...(mine?.received ?? [])];
  const unseen = now.seats.flatMap((seat) => seat.dealt).filter((card) => !seen.includes(card));
  const swaps = new Map(
    [...CLASSIC_SUITS, 'PAYOO'].flatMap((suit) => {
      const ofSuit = unseen.filter((card) => suitOf(card) === suit);
      return luck.shuffled(ofSuit).map((card, place) => [ofSuit[place], card]);
    }),
  );
  const swapped = (cards) => cards.map((card) => swaps.get(card) ?? card);
  const chance = {
    secret: 'another',
    firstDealer: () => now.dealer,
    hands: () => now.seats.map((seat) => swapped(seat.dealt)),
    roll: () => suitOf(now.papayoo),
  };

  const events = decisions.slice(0, start).flatMap((decision) => decision.events);
  let { state } = decisions[start - 1];
  for (const decision of decisions.slice(start, index + 1)) {
    const [{ type, actor: by, at, seat, card, cards, playerId }] = decision.events;
    const command = {
      PlayerJoined: { type: 'Join', playerId, bot: null, entropy: null },
      CardsPassed: { type: 'PassCards', seat, by, cards: swapped(cards ?? []) },
      CardPlayed: { type: 'PlayCard', seat, by, card },
    }[type];
    const again = accepted(decide(state, command, chance, at));
    events.push(...again.events);
    state = again.state;
  }
  return { events, state };
}

describe.each(EVERY_TABLE.map((table, seed) => ({ ...table, seed })))(
  'at $seatCount seats, passing $passing, $eightSeatDeck',
  ({ seed, ...table }) => {
    test('filtering the folded state equals folding the filtered events, at every step, whichever rounds are open', () => {
      for (const { events, state } of [gameAt(table, seed), simulate({ seed, setup: table })]) {
        const frames = framesOf(events);
        for (const seat of [null, 1 + (seed % state.seats.length)]) {
          for (let openRounds = 0; openRounds <= state.round; openRounds++) {
            const sight = { seat, openRounds };
            const folded = framesOf(events.map((event) => viewEvent(event, sight)));
            const differs = folded.findIndex((view, index) => bytes(view) !== bytes(viewState(frames[index], sight)));
            if (differs >= 0) expect(folded[differs]).toEqual(viewState(frames[differs], sight));
          }
        }
      }
    });

    test('two games that differ only in what a viewer may not know give that viewer the same bytes', () => {
      const luck = luckOf(seed);
      const game = simulate({ seed, setup: { ...table, rounds: 2 } });
      const deals = game.decisions.flatMap(({ events }, index) =>
        events.some(({ type }) => type === 'CardsDealt') ? [index] : [],
      );
      let differing = 0;
      for (const viewer of [null, ...game.state.seats.map(({ number }) => number)]) {
        for (const index of deals.flatMap((deal) => [
          deal,
          deal + 1 + luck.below(table.seatCount),
          deal + luck.below(50),
        ])) {
          const { state } = game.decisions[index];
          const [one, other] = [
            { events: game.events.slice(0, state.seq), state },
            lookAlike(game, index, viewer, luck),
          ];
          const shown = (each) => {
            const sight = seatSight(each.state, viewer);
            const view = viewState(each.state, sight);
            const legal = view.seats.map(({ number }) => legalCards(view, number));
            return bytes([each.events.map((event) => viewEvent(event, sight)), view, legal]);
          };
          expect(shown(other)).toBe(shown(one));
          if (bytes(other) !== bytes(one)) differing++;
        }
      }
      expect(differing).toBeGreaterThan(5 * table.seatCount);
    });
  },
);

test('a full sight gives back whole every state, and an event of every type', () => {
  const games = EVERY_TABLE.map((table, seed) => gameAt(table, seed, { turnSeconds: seed % 2 ? 30 : null }));
  const arranged = simulate({ seed: 1, setup: ARRANGED, eventful: true });
  const joinedLate = simulate({ seed: 1, setup: { seatCount: 8, rounds: 2 }, eventful: true });
  const events = [
    ...games,
    arranged,
    joinedLate,
    simulate({ seed: 1, setup: { turnSeconds: 601 }, eventful: true }),
    simulate({ seed: 1, changedOptions: { turnSeconds: 30 } }),
    simulate({ seed: 1, setup: { rated: true }, abandonAfter: 9 }),
  ].flatMap((game) => game.events);
  expect(events.map((event) => viewEvent(event, FULL_SIGHT))).toEqual(events);
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(EVENT_TYPES));
  for (const { state } of games) expect(viewState(state, FULL_SIGHT)).toEqual(state);
});

test('a field that the filter does not list is never shown', () => {
  const { events, state } = simulate({ seed: 1 });
  const leaky = { ...state, seed: 'leak', seats: state.seats.map((seat) => ({ ...seat, plan: 'leak' })) };
  expect(bytes([viewEvent({ ...events[5], seed: 'leak' }, FULL_SIGHT), viewState(leaky, FULL_SIGHT)])).not.toContain(
    'leak',
  );
});

describe('a viewer', () => {
  const first = dealt({ rounds: 2 });
  const second = playedUntil(first, ({ round }) => round === 2);
  const seenBy = (playerId, latest, state = latest) => openSeats(viewState(state, playerSight(latest, playerId)));

  test('sees their own hand in the round under way, and a stranger none', () => {
    expect(['p2', 'nobody', null].map((id) => seenBy(id, second))).toEqual([[2], [], []]);
  });

  test('sees every hand of a scored round, and of any round once the game is abandoned', () => {
    expect(seenBy(null, second, first)).toEqual([1, 2, 3]);
    expect(seenBy(null, after(second, { type: 'Abandon', reason: 'BY_ADMIN' }), second)).toEqual([1, 2, 3]);
  });

  test('does not see an écart that is coming to them', () => {
    const [passed] = accepted(decide(first, firstMove(first), {}, 0)).events;
    expect([1, 2].map((seat) => viewEvent(passed, seatSight(first, seat)).cards)).toEqual([passed.cards, null]);
  });

  test("can narrow their sight to another seat's, but never widen it", () => {
    const asSeat = (seat, state) => openSeats(viewState(state, narrowSight(playerSight(second, 'p2'), state, seat)));
    expect([asSeat(3, first), asSeat(3, second), asSeat(2, second)]).toEqual([[3], [], [2]]);
  });
});
