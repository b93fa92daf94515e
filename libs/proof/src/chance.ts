import { hexToBytes } from '@noble/hashes/utils.js';
import { type Card, type Chance, CLASSIC_SUITS, deckFor, type GameState, handSizeFor } from '@papayoo/engine';
import { canonical, keyedDigest } from './digest';

/** Stored in GameCreated. Any change to what this file derives needs a new number, with the old code kept. */
export const CONSTRUCTION = 1;

/** Draws a whole number from 0 up to, and not including, `bound`. */
export type Draw = (bound: number) => number;

export const seedOf = (secret: string, gameId: string, entropy: readonly string[]): Uint8Array =>
  keyedDigest(hexToBytes(secret), canonical(['papayoo/1/seed', gameId, entropy]));

/** Reads 32-bit big-endian words from HMAC blocks, and rejects those that would bias the remainder. */
export function drawsFor(seed: Uint8Array, purpose: 'dealer' | 'deal' | 'die', round: number): Draw {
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

export function derivedChance(gameId: string, secret: string): Chance {
  const seed = (state: GameState) => seedOf(secret, gameId, state.entropy);
  return {
    secret,
    firstDealer: (state) => 1 + drawsFor(seed(state), 'dealer', 1)(state.seats.length),
    hands: (state, round) => dealHands(state, drawsFor(seed(state), 'deal', round)),
    roll: (state) => CLASSIC_SUITS[drawsFor(seed(state), 'die', state.round)(CLASSIC_SUITS.length)] ?? null,
  };
}
