import {
  type Caller,
  changePlayer,
  checkRank,
  type FixedToken,
  invitationFrom,
  isAccount,
  issueInvitation,
  issueLink,
  lockPlayers,
  makeOnce,
  type NewLink,
  type PlayerFile,
  readFile,
  readRank,
  type Role,
  setRole,
  type Transaction,
} from '@papayoo/accounts';
import { hasEnded, seatOf } from '@papayoo/engine';
import { noSuchGame, retryKeyFor } from '@papayoo/games';
import { badInput, cleanLine, cleanText, commandIdReused, Refused } from '@papayoo/guard';
import { unlessDamaged } from '@papayoo/store';
import { HOUR_MS, type ModerationBase } from '../base';
import { isAParty } from '../cases/command';
import { casesInvolving, pendingCasesFor } from '../cases/involvement';
import { releaseLostClaims } from '../cases/lost-claims';
import type { Paging } from '../page';
import { imposeName } from './imposed-name';
import { readStaffLog, record, type StaffLogFilter } from './staff-log';
import { checkHours, lift, suspend, suspensionsOf } from './suspension';

export const notATarget = (what: string) => badInput('playerId', what, { reason: 'NOT_A_TARGET' });

/** Either deed would let a program that was lent a token take the admin's own account. */
function checkNotLent({ via }: Caller): void {
  if (via !== 'API') return;
  throw new Refused('FORBIDDEN', 'An API token cannot set roles or reset passwords. Use the token of a session.', {
    reason: 'SESSION_NEEDED',
  });
}

/** What admins do. Each deed commits with its entry in the staff log, or not at all. */
export function createAdmin(base: ModerationBase) {
  const { database, accounts, games, now } = base;
  const { prisma } = database;
  const checkAdmin = async (admin: Caller) => checkRank(await readRank(prisma, admin), 'ADMIN', now());

  async function change<T>(admin: Caller, id: string, work: (tx: Transaction, target: PlayerFile) => Promise<T>) {
    await checkAdmin(admin);
    if (!(await accounts.findPlayer(id))) throw new Refused('NOT_FOUND', 'There is no such player. Check the id.');
    return changePlayer(database, id, async (tx) => {
      const rows = await lockPlayers(tx, [admin.id, id]);
      checkRank(rows.get(admin.id), 'ADMIN', now());
      const target = rows.get(id);
      if (target && isAccount(target)) return work(tx, target);
      throw notATarget("That is a bot, an erased account, an imported name or the settings' admin. Choose a person.");
    });
  }

  return {
    async setRole(admin: Caller, playerId: string, role: Role) {
      const player = await change(admin, playerId, async (tx, { role: formerRole }) => {
        checkNotLent(admin);
        await setRole(tx, playerId, role, now());
        if (role !== formerRole) {
          await record(tx, now(), { action: 'ROLE_SET', staffId: admin.id, playerId, role, formerRole });
        }
        return readFile(tx, playerId);
      });
      await releaseLostClaims(base, { claimedBy: playerId });
      return player;
    },

    async rename(admin: Caller, playerId: string, typed: string) {
      const needsLock = playerId !== admin.id && (await accounts.nameLockedUntil(playerId)) === null;
      return change(admin, playerId, async (tx, target) => {
        const name = cleanLine('name', typed);
        if (name !== target.name || needsLock) await imposeName(tx, now(), { staffId: admin.id, playerId }, name);
        return readFile(tx, playerId);
      });
    },

    async suspend(
      admin: Caller,
      playerId: string,
      hours: number,
      reason: string,
      commandId: string | null,
    ): Promise<PlayerFile> {
      const retry = retryKeyFor(admin, playerId, commandId, [hours, reason]);
      const row = await change(admin, playerId, async (tx) => {
        if (playerId === admin.id) throw notATarget('You cannot suspend yourself.');
        const text = cleanText('caseText', reason, 'reason');
        const earlier = retry && (await tx.suspensionWords.findFirst({ where: { playerId, command: retry.command } }));
        if (earlier && earlier.fingerprint !== retry.fingerprint) throw commandIdReused();
        if (earlier) return readFile(tx, playerId);
        const at = now();
        const entryId = await suspend(tx, at, { staffId: admin.id, playerId }, at + checkHours(hours) * HOUR_MS);
        await tx.suspensionWords.create({ data: { entryId, authorId: admin.id, playerId, text, ...retry } });
        return readFile(tx, playerId);
      });
      await accounts.enforce(playerId);
      return row;
    },

    async liftSuspension(admin: Caller, playerId: string): Promise<PlayerFile> {
      await checkAdmin(admin);
      const running = (await suspensionsOf(prisma, playerId)).filter(({ until }) => until > now());
      const own = await casesInvolving(
        base,
        admin.id,
        running.flatMap(({ gameId }) => gameId ?? []),
      );
      if (own.size > 0) throw isAParty('lift a suspension that was ruled on it');
      return change(admin, playerId, async (tx) => {
        await lift(tx, now(), { staffId: admin.id, playerId }, running);
        return readFile(tx, playerId);
      });
    },

    async resetLink(admin: Caller, playerId: string): Promise<NewLink> {
      await checkAdmin(admin);
      const shared = await games.parties.of(admin.id, await games.openGamesOf(playerId));
      return change(admin, playerId, async (tx, target) => {
        checkNotLent(admin);
        if (playerId === admin.id) throw notATarget('Change your own password with changePassword.');
        // The link signs its holder in as that player, hand and all. An organiser who holds no cards gains nothing by it.
        if ([...shared.values()].some((party) => party !== 'ORGANISER')) {
          throw isAParty("open another player's account before it ends");
        }
        await record(tx, now(), { action: 'RESET_LINK_MADE', staffId: admin.id, playerId });
        // A guest has no password to set, so their link only signs them in.
        return target.handle === null
          ? issueLink(tx, base, 'TRANSFER', playerId, 'RESET')
          : issueLink(tx, base, 'RESET', playerId);
      });
    },

    invitation(admin: Caller, fixed: FixedToken | null) {
      const make = () =>
        prisma.$transaction(async (tx) => {
          checkRank(await readRank(tx, admin), 'ADMIN', now());
          await record(tx, now(), { action: 'INVITATION_MADE', staffId: admin.id });
          return issueInvitation(tx, base, admin.id, { people: 1, days: 14 }, fixed);
        });
      return makeOnce(prisma, fixed, make, invitationFrom);
    },

    /** The game's log has its own transaction, so the entry goes first: no cancellation can lack one. */
    async cancelTable(admin: Caller, gameId: string): Promise<void> {
      await checkAdmin(admin);
      // A damaged game has no state. It is given up, which opens no hand.
      const state = (await unlessDamaged(games.logOf(gameId)))?.state;
      const [summary] = await games.summaries([gameId]);
      if (!state && !summary) throw noSuchGame();
      if (state && seatOf(state, admin.id) !== null) throw isAParty('cancel it, which would open every hand');
      if (state ? state.abandonedFor === 'BY_ADMIN' : summary?.status === 'ABANDONED') return;
      if (state ? hasEnded(state) : summary?.endedAt) throw new Refused('WRONG_PHASE', 'That game has already ended.');
      await record(prisma, now(), { action: 'TABLE_CANCELLED', staffId: admin.id, gameId, step: state?.seq });
      await games.abandon(gameId, 'BY_ADMIN');
    },

    /** An admin sees the lines about a case that involves them only once it is closed. */
    async staffLog(admin: Caller, filter: StaffLogFilter, paging: Paging) {
      await checkAdmin(admin);
      return readStaffLog(prisma, (await pendingCasesFor(base, admin.id)).own, filter, paging);
    },
  };
}
