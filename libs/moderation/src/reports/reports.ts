import { announce, type Caller, checkRank, isAccount, readRank } from '@papayoo/accounts';
import { traitsOf } from '@papayoo/engine';
import { isImporter, noSuchGame } from '@papayoo/games';
import { badInput } from '@papayoo/guard';
import type { ChatMessage, ReportedNote } from '@papayoo/table-life';
import type { ModerationBase } from '../base';
import type { Cases } from '../cases/cases';
import type { CaseView } from '../cases/view';
import { notATarget } from '../staff/admin';
import type { Watchdog } from '../staff/oversight';
import { record } from '../staff/staff-log';
import { caseIdOf, type Subject, subjectOf } from './subject';

export interface ReportAsked {
  readonly kind: Subject['kind'];
  readonly playerId?: string | null;
  readonly gameId?: string | null;
  readonly room?: string | null;
  readonly inviteCode?: string | null;
  readonly text: string;
  readonly commandId?: string | null;
}

export interface ReportEvidence {
  /** A reported name as it was at each report, or the names in an import. */
  readonly names: readonly string[];
  readonly chat: readonly ChatMessage[];
  readonly notes: readonly ReportedNote[];
}

const notAnImport = () => badInput('gameId', 'That game was not imported.', { reason: 'NOT_AN_IMPORT' });

/** Complaints that are not about how a game was played. They are heard as disputes are, from the same queue. */
export function createReports(base: ModerationBase, cases: Cases, watchdog: Watchdog) {
  const { database, accounts, games, tableLife, now } = base;
  const { prisma } = database;

  /** Whoever was insulted may have left since, or been removed by the one who did it. */
  async function checkCouldRead(caller: Caller, gameId: string, { room = null, inviteCode = null }: ReportAsked) {
    if (room !== null) return tableLife.chat.checkInRoom(await games.open(gameId, { caller, inviteCode }), room);
    const events = (await games.logOf(gameId))?.events.slice() ?? [];
    if (!events.some((event) => 'playerId' in event && event.playerId === caller.id)) throw noSuchGame();
  }

  async function notesOf(
    caller: Caller,
    { gameId, playerId }: Subject & { gameId: string },
    { inviteCode = null }: ReportAsked,
  ) {
    const notes = await base.noteKeeper().sharedBy(await games.open(gameId, { caller, inviteCode }), playerId);
    if (notes.length > 0) return notes;
    throw badInput('playerId', 'That player has shared no note on this game.', { reason: 'NOTHING_SAID' });
  }

  async function subjectFor(caller: Caller, asked: ReportAsked): Promise<Subject> {
    const { kind, playerId, gameId, room = null, inviteCode = null } = asked;
    if (kind === 'IMPORT') {
      if (!gameId) throw badInput('gameId', 'A report on an import needs `gameId`.');
      const { setup } = (await games.open(gameId, { caller, inviteCode })).latest;
      if (!traitsOf(setup).transcribed) throw notAnImport();
      return { kind, gameId, playerId: setup.creator ?? '' };
    }
    if (!playerId) throw badInput('playerId', 'That report needs `playerId`.');
    if (kind === 'NAME') return { kind, playerId, gameId: null };
    if (!gameId) throw badInput('gameId', 'A report on chat or on notes needs `gameId`.');
    if (kind === 'NOTE') return { kind, gameId, playerId };
    await checkCouldRead(caller, gameId, asked);
    const lines = await tableLife.chat.readAll(gameId, room);
    if (lines.some((line) => line.playerId === playerId)) return { kind, gameId, playerId };
    throw badInput('playerId', 'That player has said nothing at this table.', { reason: 'NOTHING_SAID' });
  }

  async function namesOf(caseId: string, { kind, gameId }: Subject): Promise<string[]> {
    if (kind !== 'IMPORT') {
      return (await prisma.reportedName.findMany({ where: { caseId }, orderBy: { seq: 'asc' } })).map(
        ({ name }) => name,
      );
    }
    const [summary] = await games.summaries([gameId]);
    const players = await Promise.all(
      (summary?.standings ?? []).map(async ({ playerId }) => accounts.player(playerId)),
    );
    return players.filter(({ isErased }) => !isErased).map(({ name }) => name);
  }

  return {
    async file(caller: Caller, asked: ReportAsked): Promise<CaseView> {
      const subject = await subjectFor(caller, asked);
      const target = await accounts.findPlayer(subject.playerId);
      if (!target || !isAccount(target) || target.id === caller.id) {
        throw notATarget("Only another person's account can be reported.");
      }
      const { text, commandId = null } = asked;
      const notes = subject.kind === 'NOTE' ? await notesOf(caller, subject, asked) : undefined;
      return cases.file(caller, { gameId: caseIdOf(subject), command: { type: 'Report' }, text, commandId, notes });
    },

    /** Null unless the reader holds the claim. Chat is private, so a look at it is logged first. */
    async evidenceFor({ id: staffId }: Caller, { id, holdsClaim }: CaseView): Promise<ReportEvidence | null> {
      const subject = subjectOf(id);
      if (!subject || !holdsClaim) return null;
      const names = [...new Set(await namesOf(id, subject))];
      const notes = await prisma.reportedNote.findMany({
        where: { caseId: id },
        orderBy: [{ step: 'asc' }, { id: 'asc' }],
      });
      if (subject.kind !== 'CHAT') return { names, notes, chat: [] };
      await watchdog.logLook({ action: 'AUDITED', staffId, gameId: id });
      return { names, notes, chat: await tableLife.chat.readAround(subject.gameId, subject.playerId) };
    },

    /** When staff last took down a game that the caller imported, with or without a case. */
    async lastTakeDown({ id: playerId }: Caller): Promise<Date | null> {
      const where = { playerId, action: 'TAKEN_DOWN' };
      return (await prisma.staffEntry.findFirst({ where, orderBy: { at: 'desc' } }))?.at ?? null;
    },

    /** For the importer, or for staff, who need no case. Doing it again changes nothing. */
    async takeDown(caller: Caller, gameId: string): Promise<void> {
      const setup = (await games.logOf(gameId))?.state.setup;
      const isOwn = !!setup && isImporter(setup, caller);
      if (!isOwn) checkRank(await readRank(prisma, caller), 'MODERATOR', now());
      if (!setup) throw noSuchGame();
      if (!traitsOf(setup).transcribed) throw notAnImport();
      if (await games.isHidden(gameId)) return;
      const erased = await prisma.$transaction(async (tx) => {
        const deed = { action: 'TAKEN_DOWN', staffId: caller.id, gameId, playerId: setup.creator } as const;
        if (!isOwn) await record(tx, now(), deed);
        return games.takeDown(tx, gameId);
      });
      for (const id of [...erased, setup.creator]) if (id !== null) announce(database, id);
    },
  };
}
