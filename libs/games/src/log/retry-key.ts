import { hash } from 'node:crypto';
import type { Caller } from '@papayoo/accounts';
import { checkText, commandIdReused, idFrom, type Random } from '@papayoo/guard';
import { type Entry, entryAt, type GameLog } from './game-log';

/** What is stored of a command id. Both digests are keyed by the player, so nobody else can guess or match one. */
export interface RetryKey {
  readonly command: string;
  readonly fingerprint: string;
}

type KeyHolder = Pick<Caller, 'commandKey'>;

/** Only part of the digest is ever shown, so it cannot be extended, and one plain hash does the work of an HMAC. */
const keyed = (caller: KeyHolder, parts: readonly unknown[]): string =>
  hash('sha256', JSON.stringify([caller.commandKey, ...parts]));

/** `request` is whatever makes two commands the same command. */
export function retryKeyFor(
  caller: KeyHolder,
  gameId: string,
  commandId: string | null,
  request: unknown,
): RetryKey | null {
  if (commandId === null) return null;
  checkText('commandId', commandId);
  return {
    command: keyed(caller, ['id', gameId, commandId]).slice(0, 32),
    fingerprint: keyed(caller, ['request', gameId, commandId, request]).slice(0, 16),
  };
}

/** A retry lands on the same game id, where the first seq tells it apart. No table across games is needed. */
export const newGameId = (caller: Caller, commandId: string | null, random: Random): string =>
  commandId === null ? random.id() : idFrom(Buffer.from(keyed(caller, ['game', commandId]), 'hex'));

/** The id of what a command makes. A retry lands on the same id, and so finds that it exists. */
export function idFor(caller: KeyHolder, kind: string, commandId: string | null, random: Random): string {
  const retry = retryKeyFor(caller, kind, commandId, null);
  return retry ? idFrom(Buffer.from(retry.command, 'hex')) : random.id();
}

/** Where this very command was stored before, if it was. */
export function earlierEntry(log: GameLog, retryKey: RetryKey | null): Entry | null {
  const seq = retryKey && log.commands.seqOf(retryKey.command);
  if (!seq) return null;
  const entry = entryAt(log, seq);
  if (entry.fingerprint === retryKey.fingerprint) return entry;
  throw commandIdReused();
}
