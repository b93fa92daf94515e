import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { SECRET, simulate, type SimulationOptions } from '@papayoo/engine/testing';
import { derivedChance } from '../chance';
import { commitmentOf, digestOf } from '../digest';
import { type Envelope, hashOf, makeEnvelope } from '../envelope';
import type { Evidence } from '../evidence';
import { keyIdOf } from '../signature';
import { receiptStatement, sealStatement, type Signer } from '../statement';

export function signerOf(seed: string): Signer {
  const publicKey = bytesToHex(ed25519.getPublicKey(hexToBytes(seed)));
  const sign = (statement: string) => bytesToHex(ed25519.sign(utf8ToBytes(statement), hexToBytes(seed)));
  return { keyId: keyIdOf(publicKey), publicKey, sign };
}

export const SERVER = signerOf('01'.repeat(32));
export const FORGER = signerOf('02'.repeat(32));
export const GAME = { gameId: 'game1', commitment: commitmentOf(SECRET) };

/** The same game with its last hash signed. */
export function sealedBy({ keyId, publicKey, sign }: Signer, evidence: Evidence): Evidence {
  const [first, last] = [evidence.events[0], evidence.events.at(-1)];
  const commitment = first?.data['commitment'];
  const game = { gameId: evidence.gameId, commitment: typeof commitment === 'string' ? commitment : null };
  return { ...evidence, seal: last ? { keyId, publicKey, signature: sign(sealStatement(game, last)) } : null };
}

/** A simulated game as a server would have stored it. */
export function sealedGame(options: SimulationOptions): Evidence {
  const { gameId, commitment } = GAME;
  const chance = options.chance ?? derivedChance(gameId, SECRET);
  const { decisions } = simulate({ ...options, chance, setup: { commitment, ...options.setup } });
  const events: Envelope[] = [];
  for (const [index, event] of decisions.flatMap((decision) => [...decision.events.entries()])) {
    const command = index === 0 ? digestOf(`command ${event.seq}`) : null;
    events.push(makeEnvelope({ gameId, secret: chance.secret }, event, command, events.at(-1)?.hash ?? null));
  }
  return sealedBy(SERVER, { gameId, seal: null, unprovedNames: { p1: 'Renard' }, events });
}

/** What a careful forger does after an edit: numbers the events again and recomputes every hash. */
export function rechained(evidence: Evidence, secret: string | null = SECRET): Evidence {
  const events: Envelope[] = [];
  for (const event of evidence.events) {
    const moved = { ...event, seq: events.length + 1 };
    events.push({ ...moved, hash: hashOf({ gameId: evidence.gameId, secret }, moved, events.at(-1)?.hash ?? null) });
  }
  return { ...evidence, events };
}

export function receiptFor(event: Envelope, signer = SERVER) {
  const statement = receiptStatement(GAME, event, Number(event.data['seat']));
  const { seq, hash } = event;
  return { gameId: GAME.gameId, seq, hash, statement, signature: signer.sign(statement), keyId: signer.keyId };
}
