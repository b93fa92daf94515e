import type { Transaction } from '@papayoo/accounts';
import type { Prisma, Row } from '@papayoo/store';
import { CASE_EVENT_VERSION, type CaseEvent } from './event';
import { resultAsRuled, standingMeasures } from './measure';
import { isParty, noticesFor } from './sight';
import { type CaseState, foldCase, NO_CASE, pendingComplaints, statusOf } from './state';

/** The hint that a case grew. Its key is the game's id. */
export const CASE_GREW = 'case';
/** The hint that the queue may read differently. */
export const QUEUE_CHANGED = { topic: 'queue', key: 'cases' };
/** The hint that a player's notices changed. Its key is the player's id. */
export const NOTICES_CHANGED = 'notices';

// The columns hold what `appendEvent` wrote from this same type.
const eventFrom = ({ data, type, seq, at, authorId }: Row.CaseEvent): CaseEvent =>
  ({ ...(data as object), type, seq, at: at.getTime(), authorId }) as CaseEvent;

export async function readCases(db: Transaction, gameIds: readonly string[]): Promise<Map<string, CaseState>> {
  const rows = await db.caseEvent.findMany({ where: { gameId: { in: [...gameIds] } }, orderBy: { seq: 'asc' } });
  const streams = new Map(gameIds.map((id) => [id, [] as CaseEvent[]]));
  for (const row of rows) streams.get(row.gameId)?.push(eventFrom(row));
  return new Map([...streams].map(([id, events]) => [id, foldCase(events)]));
}

export const readCase = async (db: Transaction, gameId: string): Promise<CaseState> =>
  (await readCases(db, [gameId])).get(gameId) ?? NO_CASE;

/** False if another writer took that seq, which is why two moderators cannot both decide. */
export async function appendEvent(
  tx: Transaction,
  gameId: string,
  { seq, type, at, authorId, ...data }: CaseEvent,
  retry: Pick<Row.CaseEvent, 'command' | 'fingerprint'> | null,
): Promise<boolean> {
  const row = { gameId, seq, type, version: CASE_EVENT_VERSION, at: new Date(at), authorId, ...retry };
  const stored = { ...row, data: data as Prisma.InputJsonObject };
  return (await tx.caseEvent.createMany({ data: [stored], skipDuplicates: true })).count === 1;
}

/** Makes the read models of one case what its stream says, whatever they held. */
export async function project(tx: Transaction, gameId: string, state: CaseState): Promise<void> {
  const status = statusOf(state);
  const openedAt = new Date(state.events[0]?.at ?? 0);
  const row = {
    status,
    pending: status !== 'CLOSED',
    reasons: [...new Set(state.complaints.map(({ reason }) => reason))],
    openedAt,
    claimedBy: state.claim?.staffId ?? null,
    claimedUntil: state.claim && new Date(state.claim.until),
  };
  // First, because its row lock makes a rebuild and an append take turns over the rest.
  await tx.case.upsert({ where: { gameId }, create: { gameId, ...row }, update: row });

  const people = state.seats.filter(({ isBot }) => !isBot);
  await tx.casePlayer.deleteMany({ where: { gameId } });
  await tx.casePlayer.createMany({
    data: people.map(({ playerId }) => ({
      gameId,
      playerId,
      openedAt,
      party: isParty(state, playerId),
      complaining: pendingComplaints(state).some(({ authorId }) => authorId === playerId),
      noticeSeq: noticesFor(state, playerId).at(-1)?.seq ?? 0,
    })),
  });

  const played = await tx.gameSeat.findMany({ where: { gameId }, orderBy: { seat: 'asc' } });
  await tx.ruledSeat.deleteMany({ where: { gameId } });
  await tx.ruledSeat.createMany({
    data: resultAsRuled(played, standingMeasures(state)).map((seat) => ({ gameId, ...seat })),
  });
}
