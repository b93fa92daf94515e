import { type Accounts, type Caller, type Player, type Transaction } from '@papayoo/accounts';
import { type GameState, seatOf } from '@papayoo/engine';
import { checkHost, type GameLog, type Games, type GameView } from '@papayoo/games';
import { badInput, type Rates, Refused } from '@papayoo/guard';
import { type Database, type Job, type Row, unlessDamaged } from '@papayoo/store';
import { gamePath, type NewsItem } from '../news/item';
import type { News } from '../news/news';
import { TABLE_CHANGED } from '../table-changed';

export const INVITATION_SECONDS = { min: 10, usual: 900, max: 86_400 } as const;

/** The topic that says that a table has started or been given up. */
export const LOBBY_LEFT = 'lobby-left';

export type InvitationStatus = 'PENDING' | 'DECLINED' | 'EXPIRED';

export interface Invitation extends Pick<Row.Invitation, 'gameId' | 'playerId' | 'hostId' | 'expiresAt'> {
  readonly status: InvitationStatus;
}

interface InvitationParts {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'findPlayer' | 'blocks'>;
  readonly games: Pick<Games, 'logOf' | 'unfiltered'>;
  readonly news: Pick<News, 'tell' | 'keep' | 'wake'>;
  readonly rates: Rates;
  readonly now: () => number;
}

const freeSeats = ({ seats }: GameState): number => seats.filter(({ playerId }) => playerId === null).length;

const invited = (gameId: string, expiresAt: Date) =>
  ({ kind: 'INVITED', gameId, path: gamePath(gameId), until: expiresAt.getTime() }) as const;

function checkInvitable(state: GameState, player: Player | null): asserts player is Player {
  if (state.phase !== 'LOBBY') throw new Refused('WRONG_PHASE', 'This table is no longer gathering. Open another.');
  if (!player || player.isBot || player.isErased || player.isImported) {
    throw new Refused('NOT_FOUND', 'No account has that id. Find one with `players`, or seat a bot with `addBot`.');
  }
  if (seatOf(state, player.id) !== null) throw new Refused('ALREADY_SEATED', 'That player is at this table already.');
  if (state.removed.includes(player.id)) {
    throw new Refused('FORBIDDEN', 'That player was removed from this table, and cannot come back to it.');
  }
  if (player.isProgram && !state.setup.takesPrograms) {
    throw new Refused('FORBIDDEN', 'This table takes no programs. Open one that does.', { reason: 'NO_PROGRAMS' });
  }
}

export type Invitations = ReturnType<typeof createInvitations>;

/** A host's invitations to named players. Each keeps a seat, and opens a private lobby to its guest, until it ends. */
export function createInvitations({ database, accounts, games, news, rates, now }: InvitationParts) {
  const { prisma, wakeups } = database;
  const { logBehind } = games.unfiltered;

  /** The log says which were taken up, by whatever way their guests came in. Those are left out. */
  function standing(log: GameLog, rows: readonly Row.Invitation[]): Invitation[] {
    const takenUp = ({ playerId, seq }: Row.Invitation) =>
      log.events.slice(seq).some((event) => event.type === 'PlayerJoined' && event.playerId === playerId);
    return (log.state.phase === 'LOBBY' ? rows.filter((row) => !takenUp(row)) : []).map(({ declined, seq, ...row }) => {
      const lapsed = row.expiresAt.getTime() <= now() ? 'EXPIRED' : 'PENDING';
      return { ...row, status: declined ? 'DECLINED' : lapsed };
    });
  }

  const at = async (log: GameLog, db: Pick<typeof prisma, 'invitation'> = prisma) =>
    log.state.phase === 'LOBBY'
      ? standing(
          log,
          await db.invitation.findMany({ where: { gameId: log.id }, orderBy: [{ seq: 'asc' }, { playerId: 'asc' }] }),
        )
      : [];

  /** Refuses if every free seat is kept for someone other than `playerId`. */
  function checkRoom(state: GameState, invitations: readonly Invitation[], playerId: string | null): void {
    const kept = invitations.filter(({ status }) => status === 'PENDING');
    if (kept.length === 0 || kept.length < freeSeats(state) || kept.some((each) => each.playerId === playerId)) return;
    const message = 'The free seats are kept for invited players. Wait, or have the host withdraw an invitation.';
    throw new Refused('GAME_FULL', message, { reason: 'SEATS_KEPT' });
  }

  const awaits = async (log: GameLog, playerId: string): Promise<boolean> =>
    (await at(log)).some((each) => each.playerId === playerId && each.status === 'PENDING');

  /** Those that wait for this player's answer, the most pressing first. */
  async function to(playerId: string): Promise<Invitation[]> {
    const where = { playerId, declined: false, expiresAt: { gt: new Date(now()) } };
    const pending: Invitation[] = [];
    for (const row of await prisma.invitation.findMany({ where, orderBy: { expiresAt: 'asc' }, take: 100 })) {
      const log = await unlessDamaged(games.logOf(row.gameId));
      if (log && !(await accounts.blocks.between(playerId, row.hostId))) pending.push(...standing(log, [row]));
    }
    return pending;
  }

  function changed(gameId: string, playerId: string): void {
    wakeups.send(TABLE_CHANGED, gameId);
    news.tell(playerId, { kind: 'CHANGED', topic: 'invitations' });
  }

  return {
    at: (view: GameView) => at(logBehind(view)),

    checkRoom: async (log: GameLog, playerId: string | null) => checkRoom(log.state, await at(log), playerId),

    awaits,
    isFor: (view: GameView, playerId: string) => awaits(logBehind(view), playerId),

    to,
    newsFor: async (playerId: string): Promise<NewsItem[]> =>
      (await to(playerId)).map(({ gameId, expiresAt }) => invited(gameId, expiresAt)),

    /** Inviting someone whose invitation is pending returns that one, so it is safe to repeat. */
    async invite(host: Caller, view: GameView, playerId: string, seconds: number): Promise<Invitation> {
      const { min, max } = INVITATION_SECONDS;
      if (seconds < min || seconds > max) {
        throw badInput('seconds', `seconds must be from ${min} to ${max}, not ${seconds}.`);
      }
      const log = logBehind(view);
      const gameId = log.id;
      checkHost(log.state, host);
      checkInvitable(log.state, await accounts.findPlayer(playerId));
      await rates.take('invitations', host.id);
      // One answer for a block and for a refusal, so that nobody learns of a block by trying.
      const unwelcome = new Refused('FORBIDDEN', 'That player cannot be invited to this table.', {
        reason: 'NOT_INVITABLE',
      });
      if (await accounts.blocks.between(host.id, playerId)) throw unwelcome;

      const invitation = await prisma.$transaction(async (tx) => {
        // Two invitations must not both keep the last seat.
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`invitations ${gameId}`}, 0))`;
        const all = await at(log, tx);
        const earlier = all.find((each) => each.playerId === playerId);
        if (earlier?.status === 'PENDING') return earlier;
        if (earlier?.status === 'DECLINED') throw unwelcome;
        checkRoom(log.state, all, null);
        const terms = { hostId: host.id, expiresAt: new Date(now() + seconds * 1000) };
        const update = { ...terms, seq: log.state.seq, declined: false };
        await tx.invitation.upsert({
          where: { gameId_playerId: { gameId, playerId } },
          create: { gameId, playerId, ...update },
          update,
        });
        await news.keep(tx, [
          { ...invited(gameId, terms.expiresAt), playerId, occasion: terms.expiresAt.toISOString() },
        ]);
        return { gameId, playerId, ...terms, status: 'PENDING' as const };
      });
      wakeups.send(TABLE_CHANGED, gameId);
      news.wake();
      return invitation;
    },

    async decline({ id: playerId }: Caller, gameId: string): Promise<void> {
      const { count } = await prisma.invitation.updateMany({ where: { gameId, playerId }, data: { declined: true } });
      if (count > 0) changed(gameId, playerId);
    },

    /** A refusal stays, or withdrawing would be a way to ask again. */
    async withdraw(host: Caller, { id: gameId, latest }: GameView, playerId: string): Promise<void> {
      checkHost(latest, host);
      const { count } = await prisma.invitation.deleteMany({ where: { gameId, playerId, declined: false } });
      if (count > 0) changed(gameId, playerId);
    },

    erase: (tx: Transaction, id: string) =>
      tx.invitation.deleteMany({ where: { OR: [{ playerId: id }, { hostId: id }] } }),

    /** Deletes the invitations to tables that have left their lobby, and tells their guests. They count for nothing already. */
    clearing: {
      name: 'invitations',
      everyMs: 60_000,
      wakeOn: [LOBBY_LEFT],
      restMs: 100,
      async run() {
        const rows = await prisma.$queryRaw<{ gameId: string; playerId: string }[]>`
          DELETE FROM invitations i WHERE (SELECT status FROM games WHERE id = i.game_id) <> 'OPEN'
          RETURNING game_id AS "gameId", player_id AS "playerId"`;
        for (const { gameId, playerId } of rows) changed(gameId, playerId);
      },
    } satisfies Job,
  };
}
