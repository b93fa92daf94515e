import type { Transaction } from '@papayoo/accounts';
import { storeRuling } from '@papayoo/games';
import { defineStream } from '@papayoo/store';
import { CASE_EVENT_VERSIONS, type CaseEvent } from './event';
import { rulingOf, standingMeasures } from './measure';
import { isParty, noticesFor } from './sight';
import { type CaseState, evolve, NO_CASE, pendingComplaints, statusOf } from './state';

/** The wake-up that a case grew. Its key is the game's id. */
export const CASE_GREW = 'case';
/** The wake-up that the queue may read differently. */
export const QUEUE_CHANGED = { topic: 'queue', key: 'cases' };
/** The wake-up that a player's notices changed. Its key is the player's id. */
export const NOTICES_CHANGED = 'notices';

export const caseStream = defineStream<CaseState, CaseEvent>({
  table: 'case_events',
  idColumn: 'game_id',
  topic: CASE_GREW,
  initial: NO_CASE,
  evolve,
  versions: CASE_EVENT_VERSIONS,
  project,
});

export const { read: readCase, readMany: readCases } = caseStream;

/** Makes the read models of one case what its stream says, whatever they held. */
async function project(tx: Transaction, gameId: string, state: CaseState): Promise<void> {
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

  await storeRuling(tx, gameId, rulingOf(standingMeasures(state)));
}
