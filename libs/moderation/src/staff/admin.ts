import {
  type Caller,
  changePlayer,
  issueInvitation,
  issueLink,
  type NewLink,
  playerFrom,
  type Role,
  SETTINGS_ADMIN_ID,
  type Transaction,
} from '@papayoo/accounts';
import { hasEnded, seatOf } from '@papayoo/engine';
import { noSuchGame } from '@papayoo/games';
import { cleanText, Refused, type World } from '@papayoo/guard';
import { unlessDamaged } from '@papayoo/store';
import type { Database, Row } from '@papayoo/store';
import { HOUR_MS, type ModerationBase } from '../base';
import { releaseLostClaims } from '../cases/lost-claims';
import type { Paging } from '../page';
import { imposeName } from './imposed-name';
import { checkRank, holds, lockPlayers, readRank, sitsInGame } from './rank';
import { readStaffLog, record, type StaffLogFilter } from './staff-log';
import { checkHours, lift, suspend, suspensionsOf } from './suspension';

export const notATarget = (what: string) => new Refused('BAD_USER_INPUT', what, { reason: 'NOT_A_TARGET' });

export const isAccount = (row: Row.Player): boolean =>
  row.erasedAt === null && row.importedBy === null && row.id !== SETTINGS_ADMIN_ID;

/** Either deed would let a program that was lent a token take the admin's own account. */
function checkNotLent({ via }: Caller): void {
  if (via !== 'API') return;
  throw new Refused('FORBIDDEN', 'An API token cannot set roles or reset passwords. Use the token of a session.', {
    reason: 'SESSION_NEEDED',
  });
}

/** The lock makes two admins who step down at once take turns. */
async function checkAnotherAdmin(tx: Transaction, leaverId: string, at: number): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('admins'), 0)`;
  const others = await tx.player.findMany({ where: { role: 'ADMIN', id: { notIn: [leaverId, SETTINGS_ADMIN_ID] } } });
  if (others.some((other) => holds(other, 'ADMIN', at))) return;
  throw new Refused('FORBIDDEN', 'You are the last admin. Make someone else admin first.', { reason: 'LAST_ADMIN' });
}

/** For whoever can reach the database, who needs no role. It replaces any earlier link of its kind. */
export const makeAdminLink = ({ prisma }: Database, world: World): Promise<NewLink> =>
  prisma.$transaction(async (tx) => {
    await record(tx, world.now(), { action: 'ADMIN_LINK_MADE', staffId: null });
    return issueLink(tx, world, 'ADMIN', null);
  });

/** What admins do. Each deed commits with its entry in the staff log, or not at all. */
export function createAdmin(base: ModerationBase) {
  const { database, accounts, games, now } = base;
  const { prisma } = database;
  const checkAdmin = async (admin: Caller) => checkRank(await readRank(prisma, admin), 'ADMIN', now());

  async function change<T>(admin: Caller, id: string, work: (tx: Transaction, target: Row.Player) => Promise<T>) {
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
      const player = await change(admin, playerId, async (tx, target) => {
        checkNotLent(admin);
        const formerRole = playerFrom(target).role;
        if (playerId === admin.id && role !== 'ADMIN') await checkAnotherAdmin(tx, playerId, now());
        if (role !== formerRole) {
          await record(tx, now(), { action: 'ROLE_SET', staffId: admin.id, playerId, role, formerRole });
        }
        return playerFrom(await tx.player.update({ where: { id: playerId }, data: { role } }));
      });
      await releaseLostClaims(base, playerId);
      return player;
    },

    rename: (admin: Caller, playerId: string, name: string) =>
      change(admin, playerId, async (tx) => {
        await imposeName(tx, now(), { staffId: admin.id, playerId }, name);
        return tx.player.findUniqueOrThrow({ where: { id: playerId } });
      }),

    async suspend(admin: Caller, playerId: string, hours: number, reason: string): Promise<Row.Player> {
      const row = await change(admin, playerId, async (tx) => {
        if (playerId === admin.id) throw notATarget('You cannot suspend yourself.');
        const text = cleanText('caseText', reason, 'reason');
        const at = now();
        const entryId = await suspend(tx, at, { staffId: admin.id, playerId }, at + checkHours(hours) * HOUR_MS);
        await tx.suspensionWords.create({ data: { entryId, authorId: admin.id, playerId, text } });
        return tx.player.findUniqueOrThrow({ where: { id: playerId } });
      });
      await accounts.enforce(playerId);
      return row;
    },

    liftSuspension: (admin: Caller, playerId: string) =>
      change(admin, playerId, async (tx) => {
        const running = (await suspensionsOf(tx, playerId)).filter(({ until }) => until > now());
        const gameId = { in: running.flatMap((suspension) => suspension.gameId ?? []) };
        if (await tx.gameSeat.findFirst({ where: { gameId, playerId: admin.id } })) {
          throw sitsInGame('lift a suspension that was ruled on it');
        }
        await lift(tx, now(), { staffId: admin.id, playerId }, running);
        return tx.player.findUniqueOrThrow({ where: { id: playerId } });
      }),

    resetLink: (admin: Caller, playerId: string) =>
      change(admin, playerId, async (tx, target) => {
        checkNotLent(admin);
        if (playerId === admin.id) throw notATarget('Change your own password with changePassword.');
        // The link signs its holder in as that player, hand and all.
        const game = { status: { in: ['OPEN', 'RUNNING'] }, seats: { some: { playerId: admin.id } } };
        if (await tx.gameSeat.findFirst({ where: { playerId, game } })) {
          throw sitsInGame("open another player's account before it ends");
        }
        await record(tx, now(), { action: 'RESET_LINK_MADE', staffId: admin.id, playerId });
        // A guest has no password to set, so their link only signs them in.
        return target.handle === null
          ? issueLink(tx, base, 'TRANSFER', playerId, 'RESET')
          : issueLink(tx, base, 'RESET', playerId);
      }),

    invitation: (admin: Caller) =>
      prisma.$transaction(async (tx) => {
        checkRank(await readRank(tx, admin), 'ADMIN', now());
        await record(tx, now(), { action: 'INVITATION_MADE', staffId: admin.id });
        return issueInvitation(tx, base, admin.id, { people: 1, days: 14 });
      }),

    /** The game's log has its own transaction, so the entry goes first: no cancellation can lack one. */
    async cancelTable(admin: Caller, gameId: string): Promise<void> {
      await checkAdmin(admin);
      // A damaged game has no state. It is given up, which opens no hand.
      const state = (await unlessDamaged(games.logOf(gameId)))?.state;
      const [summary] = await games.summaries([gameId]);
      if (!state && !summary) throw noSuchGame();
      if (state && seatOf(state, admin.id) !== null) throw sitsInGame('cancel it, which would open every hand');
      if (state ? state.abandonedFor === 'BY_ADMIN' : summary?.status === 'ABANDONED') return;
      if (state ? hasEnded(state) : summary?.endedAt) throw new Refused('WRONG_PHASE', 'That game has already ended.');
      await record(prisma, now(), { action: 'TABLE_CANCELLED', staffId: admin.id, gameId, step: state?.seq });
      await games.abandon(gameId, 'BY_ADMIN');
    },

    async staffLog(admin: Caller, filter: StaffLogFilter, paging: Paging) {
      await checkAdmin(admin);
      return readStaffLog(prisma, admin.id, filter, paging);
    },
  };
}
