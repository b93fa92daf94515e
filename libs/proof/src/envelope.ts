import { type Actor, EVENT_TYPES, type GameEvent } from '@papayoo/engine';
import { canonical, digestOf, keyedHex } from './digest';

/** The format version that every event type is written in. */
export const EVENT_VERSION = 1;

/** An event as it is stored and exported. Its game's id is kept beside it. */
export interface Envelope {
  readonly seq: number;
  readonly type: string;
  readonly version: number;
  readonly at: number;
  readonly actor: Actor;
  /** A keyed digest of the caller's command id, on the command's first event. */
  readonly command: string | null;
  readonly data: Readonly<Record<string, unknown>>;
  readonly hash: string;
}

/** What a game's hashes are made from, besides its events. An imported game hides nothing and has no secret. */
export interface Chain {
  readonly gameId: string;
  readonly secret: string | null;
}

/** Hashes are public while cards are not: without a salt, an écart could be found by trying every one. */
export const saltOf = ({ gameId, secret }: Chain, seq: number): string | null =>
  secret === null ? null : keyedHex(secret, `papayoo/1/salt/${gameId}/${seq}`);

/** The exact text that is hashed. `previous` is the hash of the event before, or null for the first. */
export function hashedText(chain: Chain, envelope: Omit<Envelope, 'hash'>, previous: string | null): string {
  const { seq, type, version, at, actor, command, data } = envelope;
  // Plain values under keys that are in order are canonical already, which leaves only the data to be made so.
  const head = JSON.stringify({ actor, at, command });
  const tail = JSON.stringify({ gameId: chain.gameId, previous, salt: saltOf(chain, seq), seq, type, version });
  return `${head.slice(0, -1)},"data":${canonical(data)},${tail.slice(1)}`;
}

export const hashOf = (chain: Chain, envelope: Omit<Envelope, 'hash'>, previous: string | null): string =>
  digestOf(hashedText(chain, envelope, previous));

export function makeEnvelope(
  chain: Chain,
  event: GameEvent,
  command: string | null,
  previous: string | null,
): Envelope {
  const { seq, type, at, actor, ...data } = event;
  const envelope = { seq, type, version: EVENT_VERSION, at, actor, command, data, hash: '' };
  envelope.hash = hashOf(chain, envelope, previous);
  return envelope;
}

/** Reads a stored event in today's shape: the place to upgrade older versions. Null if this release does not know it. */
export function openEnvelope({ seq, type, version, at, actor, data }: Envelope): GameEvent | null {
  if (version !== EVENT_VERSION || !EVENT_TYPES.some((known) => known === type)) return null;
  // The data's shape is vouched for by the hash chain, or by the verifier deciding the game again.
  return Object.assign({ seq, at, actor, type, ...data }, { seq, at, actor, type }) as GameEvent;
}
