import { hexToBytes } from '@noble/hashes/utils.js';
import {
  type Card,
  type Chance,
  CLASSIC_SUITS,
  type Deals,
  deckFor,
  type GameState,
  handSizeFor,
  type SharedDeals,
} from '@papayoo/engine';
import { canonical, keyedDigest } from './digest';

/** Stored in GameCreated. Any change to what this file derives needs a new number, with the old code kept. */
export const CONSTRUCTION = 1;

/** Draws a whole number from 0 up to, and not including, `bound`. */
export type Draw = (bound: number) => number;

export const seedOf = (secret: string, gameId: string, entropy: readonly string[]): Uint8Array =>
  keyedDigest(hexToBytes(secret), canonical(['papayoo/1/seed', gameId, entropy]));

/** Reads 32-bit big-endian words from HMAC blocks, and rejects those that would bias the remainder. */
export function drawsFor(seed: Uint8Array, purpose: 'seats' | 'dealer' | 'deal' | 'die', round: number): Draw {
  let block = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  let blocks = 0;
  let offset = 0;
  const nextWord = () => {
    if (offset === block.byteLength) {
      const bytes = keyedDigest(seed, `${purpose}/${round}/${blocks++}`);
      block = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  };
  return (bound) => {
    const fair = 2 ** 32 - (2 ** 32 % bound);
    let word = nextWord();
    while (word >= fair) word = nextWord();
    // As a small integer: one boxed number here would box every seat number in memory.
    return (word % bound) >>> 0;
  };
}

/** Fills each hand in turn, from seat 1, by drawing from the cards that remain in canonical order. */
function dealHands(state: GameState, draw: Draw): Card[][] {
  const remaining = [...deckFor(state.setup)];
  const size = handSizeFor(state.seats.length);
  return state.seats.map(() => Array.from({ length: size }).flatMap(() => remaining.splice(draw(remaining.length), 1)));
}

/** Fills each seat in turn, from seat 1, by drawing from the old seats that remain in order. */
function drawSeats({ seats }: GameState, draw: Draw): number[] {
  const remaining = seats.map(({ number }) => number);
  return seats.flatMap(() => remaining.splice(draw(remaining.length), 1));
}

/** The table's size is in it, so that the deals of one size say nothing of another's. */
export const setSeedOf = (setSecret: string, setId: string, seatCount: number): Uint8Array =>
  keyedDigest(hexToBytes(setSecret), canonical(['papayoo/1/set', setId, seatCount]));

/** Round 1 takes the seed's deal number `first`. */
const seededChance = (secret: string | null, seed: (state: GameState) => Uint8Array, first: number): Chance => ({
  secret,
  seatOrder: (state) => drawSeats(state, drawsFor(seed(state), 'seats', 1)),
  firstDealer: (state) => 1 + drawsFor(seed(state), 'dealer', first)(state.seats.length),
  hands: (state, round) => dealHands(state, drawsFor(seed(state), 'deal', first + round - 1)),
  roll: (state) => CLASSIC_SUITS[drawsFor(seed(state), 'die', first + state.round - 1)(CLASSIC_SUITS.length)] ?? null,
});

export const derivedChance = (gameId: string, secret: string): Chance =>
  seededChance(secret, (state) => seedOf(secret, gameId, state.entropy), 1);

const sharedChance = ({ setId, first }: SharedDeals, setSecret: string, secret: string | null): Chance =>
  seededChance(secret, (state) => setSeedOf(setSecret, setId, state.seats.length), first);

export interface Secrets {
  readonly gameId: string;
  readonly secret: string | null;
  readonly setSecret?: string | null;
}

const NOTHING_WRITTEN: Chance = { secret: null, firstDealer: () => null, hands: () => null, roll: () => null };

/**
 * The one place that picks a game's source of chance. `written` gives the deals and rolls that no secret derives: those
 * of a position, a record or a log. `derived` says that nothing was taken from it.
 */
export function chanceFor(
  deals: Deals,
  { gameId, secret, setSecret = null }: Secrets,
  written = NOTHING_WRITTEN,
): { chance: Chance; derived: boolean } {
  const own = secret === null ? null : derivedChance(gameId, secret);
  const copied = (changes: Partial<Chance>) => ({ chance: { ...written, secret, ...changes }, derived: false });
  switch (deals.from) {
    case 'SECRET':
      return own ? { chance: own, derived: true } : copied({ firstRotation: 1 });
    case 'SET':
      if (setSecret === null) return copied({ firstRotation: 1 });
      return { chance: sharedChance(deals, setSecret, secret), derived: true };
    case 'POSITION':
      return copied({ roll: (state) => written.roll(state) ?? own?.roll(state) ?? null });
    case 'RECORD':
      return copied({});
  }
}
