import { badInput, cleanLine, type RefusalReason } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import type { Transaction } from './change';
import { foldName, handleForms, lookOf, searchForm } from './name';

/** Handles are shown after an @, so people type one. */
export const typedHandle = (typed: string): string => cleanLine('handle', typed.trim().replace(/^[@＠]/, ''));

const STAFF_WORDS = new Set(
  [
    ...['admin', 'administrator', 'administrateur', 'administratrice', 'administration'],
    ...['moderator', 'moderateur', 'moderatrice', 'moderation', 'modo', 'arbitre'],
    ...['staff', 'support', 'official', 'officiel', 'system', 'systeme', 'root'],
  ].flatMap((word) => [lookOf(word), lookOf(`${word}s`)]),
);

/** Whole words only, so that "badminton" is free. */
function isStaffLike(handle: string): boolean {
  const words = [handle, handle.replace(/\d+$/, ''), ...handle.split(/[_.\d-]+|(?<=\p{Ll})(?=\p{Lu})/u)].map(lookOf);
  const service = lookOf('papayoo');
  return words[0] === service || words.some((word) => STAFF_WORDS.has(word.replace(service, '')));
}

const refusal = (reason: RefusalReason, message: string) => badInput('handle', message, { reason });

/** The columns of a new handle, which nobody else can take, or take a look-alike of, until `tx` ends. */
export async function reserveHandle(tx: Transaction, typed: string, { isAdmin = false } = {}) {
  const handle = typedHandle(typed);
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]+$/u.test(handle) || /\p{Default_Ignorable_Code_Point}/u.test(handle)) {
    const message = 'A handle is two or more letters or digits of any script, and may hold _ . or - after the first.';
    throw refusal('BAD_HANDLE', message);
  }
  if (!isAdmin && isStaffLike(handle)) {
    throw refusal('HANDLE_RESERVED', 'That handle would pass for the staff of this server. Choose another.');
  }
  const columns = { handle, handleKey: foldName(handle), ...handleForms(handle) };
  const { handleKey, handleLook } = columns;
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('handle'), 0)`;
  const holders = await tx.player.findMany({ where: { OR: [{ handleKey }, { handleLook }] } });
  if (holders.length === 0) return columns;
  throw holders.some((holder) => holder.handleKey === handleKey)
    ? refusal('HANDLE_TAKEN', 'That handle is taken. Choose another.')
    : refusal('HANDLE_LOOKS_TAKEN', 'That handle looks too much like one that is taken. Choose another.');
}

/** The account with this handle, or else the only one whose handle it is but for accents and punctuation. */
export async function findByHandle(db: Transaction, handle: string): Promise<Row.Player | null> {
  const exact = await db.player.findUnique({ where: { handleKey: foldName(handle) } });
  if (exact) return exact;
  const { handleGrams } = handleForms(handle);
  const where = { handleGrams: { hasEvery: handleGrams }, handleSearch: searchForm(handle) };
  const [near = null, another] = await db.player.findMany({ where, take: 2 });
  return another ? null : near;
}
