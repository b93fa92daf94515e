import { digestOf } from './digest';
import type { Envelope } from './envelope';
import { parseJson } from './evidence';
import { fail, type Failure } from './failure';
import { isDigest, isObject, isWhole } from './shape';
import { isSignedBy, keyIdOf } from './signature';
import { receiptStatement, type SignedGame } from './statement';

/** The API's Receipt, with whichever fields were selected: a statement, or at least a seq and a hash. */
export interface KeptReceipt {
  readonly gameId?: string | null;
  readonly seq?: number | null;
  readonly hash?: string | null;
  readonly statement?: string | null;
  readonly signature?: string | null;
  readonly keyId?: string | null;
}

/** What a player kept while the game was being played, out of the server's reach. */
export interface Kept {
  readonly commitment?: string | null;
  /** Each text as it was sent, not its digest. */
  readonly entropy?: readonly string[];
  readonly receipts?: readonly KeptReceipt[];
}

export interface KeptReport {
  /** Null when none was given. */
  readonly commitment: boolean | null;
  /** For each text, the seq of the event that holds its digest, or null. */
  readonly entropy: readonly (number | null)[];
  readonly receipts: readonly { readonly seq: number | null; readonly signed: boolean; readonly ok: boolean }[];
}

/** A receipt's fields, with those of its statement. Null if they are too few or disagree. */
function claimOf(receipt: KeptReceipt) {
  const stated = typeof receipt.statement === 'string' ? parseJson(receipt.statement) : receipt;
  if (!isObject(stated) || (receipt.signature && !receipt.statement)) return null;
  const { gameId, seq, hash, seat } = stated;
  const agree = (['gameId', 'seq', 'hash'] as const).every((name) => (receipt[name] ?? stated[name]) === stated[name]);
  return agree && isWhole(seq) && seq > 0 && isDigest(hash)
    ? { gameId, seq, hash, seat: isWhole(seat) ? seat : null }
    : null;
}

function receiptFault(
  game: SignedGame,
  envelopes: readonly Envelope[],
  keys: readonly string[],
  kept: KeptReceipt,
  receipt: number,
): Failure | null {
  const claim = claimOf(kept);
  if (!claim) return fail('KEPT', null, 'RECEIPT_UNREADABLE', { receipt });
  if ((claim.gameId ?? game.gameId) !== game.gameId) return fail('KEPT', null, 'RECEIPT_OTHER_GAME', { receipt });

  // A receipt that fails its own signature says nothing against the game, so that comes first.
  const { statement, signature, keyId } = kept;
  const signers = keys.filter((key) => !keyId || keyIdOf(key) === keyId);
  if (statement && signature && signers.length > 0 && !signers.some((key) => isSignedBy(key, statement, signature))) {
    return fail('KEPT', null, 'RECEIPT_FORGED', { receipt });
  }
  const event = envelopes[claim.seq - 1];
  if (event?.hash !== claim.hash || (statement && !states(statement, game, event, claim.seat))) {
    return fail('KEPT', claim.seq, 'RECEIPT_CONTRADICTED', { receipt });
  }
  return signature && signers.length === 0 ? fail('KEPT', null, 'RECEIPT_KEY_UNKNOWN', { receipt }) : null;
}

function states(statement: string, game: SignedGame, event: Envelope, seat: number | null): boolean {
  try {
    return statement === receiptStatement(game, event, seat);
  } catch {
    // Data with no canonical form was never signed.
    return false;
  }
}

/** `keys` are the public keys that a receipt may have been signed with. */
export function checkKept(
  game: SignedGame,
  envelopes: readonly Envelope[],
  keys: readonly string[],
  kept: Kept,
): { report: KeptReport; failures: Failure[] } {
  const failures: Failure[] = [];
  const commitment = kept.commitment ? kept.commitment === game.commitment : null;
  if (commitment === false) failures.push(fail('KEPT', 1, 'OTHER_COMMITMENT', {}));

  const entropy = (kept.entropy ?? []).map((text) => {
    const digest = digestOf(text);
    return envelopes.find(({ type, data }) => type === 'EntropyAdded' && data['digest'] === digest)?.seq ?? null;
  });
  if (entropy.includes(null)) failures.push(fail('KEPT', null, 'ENTROPY_MISSING', {}));

  const receipts = (kept.receipts ?? []).map((receipt, index) => {
    const failure = receiptFault(game, envelopes, keys, receipt, index + 1);
    if (failure) failures.push(failure);
    return { seq: claimOf(receipt)?.seq ?? null, signed: Boolean(receipt.signature), ok: failure === null };
  });
  return { report: { commitment, entropy, receipts }, failures };
}
