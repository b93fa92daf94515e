import type { Game, Move } from 'boardgame.io';

/** Cards are numbers, so that the state that the peer stores and sends is as small as it can be. */
export interface PapayooState {
  hands: number[][];
  passes: (number[] | null)[];
  trick: number[];
  leader: number;
  dealer: number;
  papayoo: number | null;
  round: number;
  totals: number[];
}

const SEATS = 4;
const ROUNDS = 4;
const INVALID = 'INVALID_MOVE';

const suitOf = (card: number): number => Math.min(4, Math.floor(card / 10));

export function playable(hand: readonly number[], [led]: readonly number[]): readonly number[] {
  const following = hand.filter((card) => led !== undefined && suitOf(card) === suitOf(led));
  return following.length > 0 ? following : hand;
}

function dealRound(shuffle: (deck: number[]) => number[]) {
  const deck = shuffle(Array.from({ length: 60 }, (_, card) => card));
  const seats = [0, 1, 2, 3];
  return {
    hands: seats.map((seat) => deck.slice(seat * 15, seat * 15 + 15)),
    passes: seats.map(() => null),
    papayoo: null,
  };
}

const pass: Move<PapayooState> = {
  client: false,
  // Everyone passes at once, so each has seen the same state id.
  ignoreStaleStateID: true,
  move({ G, playerID, random }, cards: number[]) {
    const seat = Number(playerID);
    const kept = G.hands[seat]?.filter((card) => !cards.includes(card));
    if (G.passes[seat] || cards.length !== 5 || kept?.length !== 10) return INVALID;
    G.hands[seat] = kept;
    G.passes[seat] = cards;
    if (G.passes.includes(null)) return undefined;
    G.hands.forEach((hand, each) => hand.push(...(G.passes[(each + SEATS - 1) % SEATS] ?? [])));
    G.papayoo = (random.Die(4) - 1) * 10 + 6;
    return undefined;
  },
};

const play: Move<PapayooState> = {
  client: false,
  move({ G, playerID, random }, card: number) {
    const seat = Number(playerID);
    const hand = G.hands[seat] ?? [];
    if (G.papayoo === null || seat !== seatToPlay(G) || !playable(hand, G.trick).includes(card)) return INVALID;
    hand.splice(hand.indexOf(card), 1);
    if (G.trick.push(card) < SEATS) return undefined;

    const best = Math.max(...playable(G.trick, G.trick));
    G.leader = (G.leader + G.trick.indexOf(best)) % SEATS;
    const points = G.trick.reduce((total, each) => total + (each === G.papayoo ? 40 : Math.max(0, each - 39)), 0);
    G.totals[G.leader] = (G.totals[G.leader] ?? 0) + points;
    G.trick = [];
    if (hand.length > 0) return undefined;
    G.round++;
    G.leader = G.dealer = (G.dealer + 1) % SEATS;
    Object.assign(G, dealRound(random.Shuffle));
    return undefined;
  },
};

export const seatToPlay = (G: PapayooState): number => (G.leader + G.trick.length) % SEATS;

/** Turn order is kept in the state with every seat active, which spares the peer its turn and phase machinery. */
export const papayoo: Game<PapayooState> = {
  name: 'papayoo',
  disableUndo: true,
  setup: ({ random }) => ({
    ...dealRound(random.Shuffle),
    trick: [],
    leader: 0,
    dealer: 0,
    round: 1,
    totals: [0, 0, 0, 0],
  }),
  moves: { pass: { ...pass, redact: true }, play },
  turn: { activePlayers: { all: 'playing' } },
  endIf: ({ G }) => (G.round > ROUNDS ? { totals: G.totals } : undefined),
  playerView: ({ G, playerID }) => ({
    ...G,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : [])),
    passes: G.passes.map((cards, seat) => (String(seat) === playerID ? cards : cards && [])),
  }),
};
