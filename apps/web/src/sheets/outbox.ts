import { backoffMs } from '@papayoo/client';
import { decideSheet, type SheetEntry } from '@papayoo/sheets/rules';
import pLimit from 'p-limit';
import { useEffect } from 'react';
import { ApiError, createValue, onWake, request, useToken } from '../api';
import {
  CancelRoundDocument,
  ChangeSheetEndDocument,
  RecordRoundDocument,
  ShareSheetDocument,
  type SharedSheetFragment,
} from '../generated/graphql';
import { backUp } from './backup';
import { changeCopy, changes, putCopy, readCopies } from './copies';
import { hasUnsent, merged, type SheetCopy, sheetOf } from './copy';

export const receive = (shared: SharedSheetFragment): Promise<void> =>
  putCopy(shared.id, (held) => merged(held, shared));

function send({ id: sheetId, key, sharing, setup, names }: SheetCopy, entry: SheetEntry | undefined) {
  if (sharing === 'WANTED' || !entry) {
    const { seatCount: _, ...rules } = setup;
    return request(ShareSheetDocument, { input: { id: sheetId, names: [...names], ...rules } });
  }
  const address = { sheetId, key, entryId: entry.id };
  if (entry.type === 'EndChanged') {
    return request(ChangeSheetEndDocument, { ...address, rounds: entry.rounds, endAtPoints: entry.endAtPoints });
  }
  const onLine = { ...address, round: entry.round, line: entry.line, replaces: [...entry.replaces] };
  return entry.type === 'RoundCancelled'
    ? request(CancelRoundDocument, onLine)
    : request(RecordRoundDocument, { ...onLine, columns: [...entry.columns], points: [...entry.points] });
}

const isFinal = (error: unknown): error is ApiError =>
  error instanceof ApiError && !error.isUnsettled && error.retryAfterMs === null && error.reason !== 'INVALID_TOKEN';

/** Why a sheet could not be shared, by its id. */
export const shareRefusals = new Map<string, ApiError>();

/** Throws if the outcome is unknown. The entry's own id makes it safe to send again, from any tab. */
async function sendNext(copy: SheetCopy): Promise<void> {
  const [entry] = copy.unsent;
  try {
    await receive((await send(copy, entry)).sheet);
  } catch (error) {
    if (!isFinal(error)) throw error;
    if (copy.sharing === 'WANTED' || !entry) {
      shareRefusals.set(copy.id, error);
      return changeCopy(copy, () => ({ sharing: 'PRIVATE' }));
    }
    await changeCopy(copy, ({ unsent, refused }) => ({
      unsent: unsent.filter(({ id }) => id !== entry.id),
      refused: [
        ...refused.filter((other) => other.entry.id !== entry.id),
        { entry, reason: error.reason ?? error.code },
      ],
    }));
  }
}

/** Why the server keeps no private copy, as when it takes no guests. The next change tries again. */
export const backupRefusal = createValue<ApiError | null>(null);

const oneAtATime = pLimit(1);
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  try {
    for (let copy; (copy = (await readCopies()).find(hasUnsent)); failures = 0) await sendNext(copy);
    await backUp();
    failures = 0;
    backupRefusal.set(null);
  } catch (error) {
    if (isFinal(error)) backupRefusal.set(error);
    else retry = setTimeout(flush, backoffMs(failures++));
  }
}

/** Sends what every sheet has waiting, in order, and keeps trying until it is gone. */
function flush(): void {
  void oneAtATime(sendAll);
}

changes.watch(flush);

/** Stores an entry on this device first. It is refused here only if the sheet has changed under its writer. */
export async function write(copy: SheetCopy, entry: SheetEntry): Promise<void> {
  await changeCopy(copy, (latest) => {
    const decided = decideSheet(sheetOf(latest), entry);
    if (Array.isArray(decided)) return { unsent: [...latest.unsent, ...decided] };
    return { refused: [...latest.refused, { entry, reason: decided.reason }] };
  });
}

export async function share(copy: SheetCopy): Promise<void> {
  shareRefusals.delete(copy.id);
  await changeCopy(copy, ({ sharing }) => ({ sharing: sharing === 'PRIVATE' ? 'WANTED' : sharing }));
}

/** On every page while something is unsent, so that it goes even if the sheet is not opened again. */
export default function Outbox(): null {
  const bearer = useToken();
  useEffect(() => {
    flush();
    return onWake(flush);
  }, [bearer]);
  return null;
}
