import { announce, type Caller, checkRank, lockPlayers, rankOf, readRank, type Transaction } from '@papayoo/accounts';
import { noSuchGame, RESULT_CHANGED, retryKeyFor } from '@papayoo/games';
import { cleanText, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import type { ReportedNote } from '@papayoo/table-life';
import type { ModerationBase } from '../base';
import { subjectOf } from '../reports/subject';
import { type CaseCommand, type Circumstances, type DisputedGame, isPartyCommand, noSuchCase } from './command';
import { decide } from './decide';
import { decisionIn } from './decision';
import { changesTheResult, takeEffect } from './effects';
import type { CaseEvent } from './event';
import { hasAnotherJudge, isInvolved } from './involvement';
import { releaseLostClaims } from './lost-claims';
import { seatsOf } from './lookups';
import { keepNews, staffToTell } from './news';
import { addressees } from './sight';
import { type CaseState, playerIn, seatIn } from './state';
import { CASE_GREW, caseStream, NOTICES_CHANGED, QUEUE_CHANGED } from './stream';

export interface Filing {
  readonly gameId: string;
  readonly command: CaseCommand;
  /** Null for a claim or a release, which need no words. */
  readonly text: string | null;
  readonly commandId: string | null;
  /** For a report on notes. They are kept as they stood, since their author can remove them. */
  readonly notes?: readonly ReportedNote[];
}

type Gathered = Pick<Circumstances, 'game' | 'involved' | 'anotherJudge'> & { readonly staff: readonly string[] };

const decides = ({ type }: CaseCommand): boolean => type === 'Rule' || type === 'DecideAppeal';

const complains = ({ type }: CaseCommand): boolean => type === 'Dispute' || type === 'Report';

/** A report is about no game's play. Its seats are those of its case so far. */
const inPlaceOfGame = ({ seats }: CaseState): DisputedGame => ({
  status: 'ABANDONED',
  origin: 'PLAYED',
  endedAt: null,
  lastSeq: 1,
  seats: seats.map((seat) => ({ ...seat, total: 0 })),
});

/** Takes a case's commands: the event, its words, its effects and the read models commit together. */
export function createFiling(base: ModerationBase) {
  const { database, accounts, games, rates, logger, now } = base;
  const { prisma, wakeups } = database;

  async function gameFor(caller: Caller, { gameId, command }: Filing): Promise<DisputedGame> {
    if (!isPartyCommand(command)) checkRank(await readRank(prisma, caller), 'MODERATOR', now());
    if (subjectOf(gameId)) return inPlaceOfGame(await caseStream.read(prisma, gameId));
    const [[summary], [lastSeq = 0]] = await Promise.all([games.summaries([gameId]), games.lastSeqs([gameId])]);
    const missing = command.type === 'Dispute' ? noSuchGame : noSuchCase;
    if (!summary) throw missing();
    const seats = await seatsOf(base, summary);
    const { status, origin, endedAt, visibility } = summary;
    if (isPartyCommand(command) && visibility === 'PRIVATE' && seatIn(seats, caller.id) === null) throw missing();
    return { status, origin, endedAt: endedAt?.getTime() ?? null, lastSeq, seats };
  }

  /** What the core must be asked, which cannot be done inside the transaction. */
  async function gather(caller: Caller, filing: Filing): Promise<Gathered> {
    const { gameId, command } = filing;
    const game = await gameFor(caller, filing);
    const staff = complains(command) || command.type === 'Appeal' ? await staffToTell(base, caller.id, gameId) : [];
    if (isPartyCommand(command)) return { game, involved: true, anotherJudge: false, staff };
    await releaseLostClaims(base, { gameId });
    const asksWhoElse = command.type === 'Claim' || command.type === 'DecideAppeal';
    const anotherJudge = asksWhoElse && (await hasAnotherJudge(base, caller.id, gameId));
    return { game, involved: await isInvolved(base, caller.id, gameId), anotherJudge, staff };
  }

  async function checkOpenDisputes(tx: Transaction, playerId: string, gameId: string): Promise<void> {
    const open = await tx.casePlayer.count({ where: { playerId, complaining: true, gameId: { not: gameId } } });
    if (open >= LIMITS.openDisputes)
      throw limitExceeded('openDisputes', 'open disputes a player', 'Wait for a ruling.');
  }

  async function append(tx: Transaction, caller: Caller, filing: Filing, facts: Gathered, changed: string[]) {
    const { game, staff } = facts;
    const { gameId, command, text, commandId } = filing;
    const authorId = caller.id;
    const seated = game.seats.map(({ playerId }) => playerId);
    const subject = subjectOf(gameId);
    const rows = await lockPlayers(tx, [
      authorId,
      ...(decides(command) ? seated : []),
      ...(subject ? [subject.playerId] : []),
    ]);
    const author = rows.get(authorId);
    if (!author || author.isErased) throw new Refused('UNAUTHENTICATED', 'This account has been erased.');

    return caseStream.append(tx, gameId, {
      authorId,
      now,
      retry: retryKeyFor(caller, `case/${gameId}`, commandId, [{ ...command, expectedSeq: null }, text]),
      async decide(state, at) {
        const event = decide(state, command, {
          ...facts,
          authorId,
          rank: rankOf(author, now()),
          game: subject ? inPlaceOfGame(state) : game,
          subject,
          now: at,
        });
        if (complains(command)) await checkOpenDisputes(tx, authorId, gameId);
        return [event];
      },
      async effects(_tx, state, events) {
        for (const event of events) {
          if (text !== null) await tx.caseWords.create({ data: { gameId, seq: event.seq, authorId, text } });
          if (subject && filing.notes && !rows.get(subject.playerId)?.isErased) {
            const data = filing.notes.map((note) => ({ ...note, caseId: gameId, playerId: subject.playerId }));
            await tx.reportedNote.createMany({ data, skipDuplicates: true });
          }
          changed.push(...(await takeEffect(tx, base, gameId, state, event)));
          await keepNews(base, tx, { caseId: gameId, staff }, state, event);
          const decision = decisionIn(gameId, state, event);
          if (decision) await base.announceDecision(tx, decision);
        }
      },
    });
  }

  function publish(gameId: string, state: CaseState, event: CaseEvent): void {
    wakeups.send(CASE_GREW, gameId);
    base.tableLife.news.wake();
    if (changesTheResult(state, event)) wakeups.send(RESULT_CHANGED, gameId);
    wakeups.send(QUEUE_CHANGED.topic, QUEUE_CHANGED.key);
    for (const seat of addressees(state, event)) wakeups.send(NOTICES_CHANGED, playerIn(state, seat) ?? '');
  }

  return async function file(caller: Caller, typed: Filing): Promise<CaseState> {
    const field = decides(typed.command) ? 'reason' : 'text';
    const filing = { ...typed, text: typed.text === null ? null : cleanText('caseText', typed.text, field) };
    await rates.take('caseMessages', caller.id);
    const facts = await gather(caller, filing);
    const changed: string[] = [];
    const { state, events } = await prisma.$transaction((tx) => append(tx, caller, filing, facts, changed));
    for (const event of events) publish(filing.gameId, state, event);
    for (const playerId of new Set(changed)) {
      announce(database, playerId);
      // The ruling has committed. A seat left behind goes to the clock, or to a bot at the others' request.
      await accounts.enforce(playerId).catch((err: unknown) => logger.warn({ err }, 'Seats could not be vacated'));
    }
    return state;
  };
}
