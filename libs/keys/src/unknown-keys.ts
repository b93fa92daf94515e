import { resolve } from 'node:path';
import { keyIdOf } from '@papayoo/proof';

const MOST_NAMED = 10;

/** Those of `ids` that are neither a known key's nor said to be lost. */
export function unknownKeyIds(
  ids: readonly string[],
  publicKeys: readonly string[],
  lost: readonly string[] = [],
): string[] {
  const known = [...publicKeys.map(keyIdOf), ...lost];
  return [...new Set(ids)].filter((id) => !known.includes(id));
}

/** The ids come from the database, which may hold anything. */
const printable = (ids: readonly string[]) =>
  ids.slice(0, MOST_NAMED).map((id) => id.slice(0, 16).replace(/[^\da-f]/g, '?'));

/** A new key would have been made for a database that already has one. */
export class KeyMissing extends Error {
  override readonly name = 'KeyMissing';

  constructor(ids: readonly string[], dataDir: string) {
    super(
      [
        `This database has been used with the signing key ${printable(ids).join(', ')}, which is not in ${resolve(dataDir, 'keys')}. With a new key its games could not be verified, so none was made.`,
        "If the key exists: name the server's own folder with --data, copy its keys/ folder here, or set PAPAYOO_SIGNING_KEY to the content of its signing.key.",
        'If it is lost: "papayoo restore FILE --check" prints the public keys of a backup. List them in PAPAYOO_RETIRED_KEYS, and the old games will still verify.',
        `If there is no backup either: set PAPAYOO_LOST_KEYS=${printable(ids).join()}. The games that it signed will fail "papayoo audit".`,
      ].join('\n'),
    );
  }
}

/**
 * Says which of the keys that sealed games are not among `publicKeys`, and what to do. Null if all are. The seals hold
 * their public keys too, but those are never offered: whoever can write to the database could have put them there.
 */
export function describeUnknownKeys(sealedBy: readonly string[], publicKeys: readonly string[], dataDir: string) {
  const unknown = unknownKeyIds(sealedBy, publicKeys);
  if (unknown.length === 0) return null;
  return (
    `Games here were sealed with the key ${printable(unknown).join(', ')}, which is not in ${resolve(dataDir, 'keys')}, so they cannot be verified. ` +
    "Name the server's own folder with --data, or copy its keys/ there. If that is lost, add the public key to PAPAYOO_RETIRED_KEYS: " +
    '"papayoo restore --check" prints those of an earlier backup. A key that you never had means that someone has written to the database.'
  );
}
