import {
  type Accounts,
  type Caller,
  changePlayer,
  type FixedToken,
  isSuspended,
  lockPlayers,
  newPlayerRow,
  type Player,
  playerFrom,
  type Session,
  type Transaction,
} from '@papayoo/accounts';
import type { Games, SeatRule } from '@papayoo/games';
import {
  badInput,
  commandIdReused,
  limitExceeded,
  LIMITS,
  type Rates,
  Refused,
  type Sender,
  type World,
  type Slice,
  sliceOf,
} from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import { createOnline } from './online';

interface ProgramParts extends World {
  readonly database: Database;
  readonly accounts: Accounts;
  readonly games: Games;
  readonly rates: Rates;
}

const noPrograms = (message: string) => new Refused('FORBIDDEN', message, { reason: 'NO_PROGRAMS' });
const badOwner = () =>
  badInput('ownerToken', "A program's owner is another account, which is a person's and in good standing.", {
    reason: 'BAD_OWNER',
  });

/** Holds the rows until the transaction ends, so that no owner becomes a program or passes the limit meanwhile. */
async function checkOwner(tx: Transaction, ownerId: string, programId: string, at: number): Promise<void> {
  await tx.$executeRaw`SELECT FROM players WHERE id IN (${ownerId}, ${programId}) ORDER BY id FOR NO KEY UPDATE`;
  const owner = await tx.player.findFirst({ where: { id: ownerId, erasedAt: null, ownerId: null } });
  if (!owner || isSuspended(owner, at) || ownerId === programId) throw badOwner();
  if ((await tx.player.count({ where: { ownerId, erasedAt: null } })) >= LIMITS.programs) {
    throw limitExceeded('programs', 'programs an owner', 'Erase one first.');
  }
}

const seatRule: SeatRule = ({ caller, options }) => {
  if (caller.isProgram && !options.takesPrograms) throw noPrograms('This table takes no programs. Choose another.');
};

export type Programs = ReturnType<typeof createPrograms>;

/** Accounts that a program plays. Each names its owner, who can always give it a new token or erase it. */
export function createPrograms(parts: ProgramParts) {
  const { database, accounts, games, rates, now } = parts;
  const { prisma } = database;
  const online = createOnline(database, parts);

  const ownedBy = async (ownerId: string): Promise<Player[]> =>
    (await prisma.player.findMany({ where: { ownerId, erasedAt: null }, orderBy: { createdAt: 'asc' } })).map(
      playerFrom,
    );

  async function ownProgram(owner: Caller, id: string): Promise<Player> {
    const program = (await ownedBy(owner.id)).find((each) => each.id === id);
    if (!program) throw new Refused('NOT_FOUND', 'You own no program with that id. List them in `myPrograms`.');
    return program;
  }

  async function withToken(player: Player, fixed: FixedToken | null = null): Promise<Session> {
    return { player, token: (await accounts.createApiToken(player, 'Program', { scopes: ['PLAY'] }, fixed)).token };
  }

  return {
    seatRule,
    noteOnline: online.enter,
    job: online.job,
    close: online.close,
    ownedBy,

    online: async (viewerId: string | null, slice: Slice): Promise<Player[]> =>
      Promise.all(sliceOf(await online.list(viewerId), (id) => id, slice).map(async (id) => accounts.player(id))),

    async create(owner: Caller, name: string, sender: Sender, fixed: FixedToken | null): Promise<Session> {
      const data = { ...newPlayerRow(parts, name), ...(fixed && { id: fixed.id }), ownerId: owner.id };
      await rates.take('guests', sender);
      const row = await prisma.$transaction(async (tx) => {
        await lockPlayers(tx, [owner.id]);
        const earlier = await tx.player.findUnique({ where: { id: data.id } });
        if (earlier?.erasedAt) throw commandIdReused();
        if (earlier) return earlier;
        await checkOwner(tx, owner.id, data.id, now());
        return tx.player.create({ data });
      });
      return withToken(playerFrom(row), fixed);
    },

    /** The owner's token shows that they agree, so nobody can be named for another's program. */
    async declare(caller: Caller, ownerToken: string): Promise<Player> {
      const owner = await accounts.authenticate(ownerToken.trim()).catch((error: unknown) => {
        // UNAUTHENTICATED would pass for a refusal of the caller's own token.
        throw error instanceof Refused && error.code === 'UNAUTHENTICATED' ? badOwner() : error;
      });
      if (owner.via !== 'SESSION') throw badOwner();
      if (caller.ownerId === owner.id) return caller;
      const tables = await games.summaries(await games.openGamesOf(caller.id));
      if (tables.some((table) => !table.takesPrograms)) {
        throw noPrograms('This account sits at a table that takes no programs. Finish that game first.');
      }
      return changePlayer(database, caller.id, async (tx) => {
        await checkOwner(tx, owner.id, caller.id, now());
        const owns = await tx.player.count({ where: { ownerId: caller.id, erasedAt: null } });
        const where = { id: caller.id, ownerId: null };
        const [row] = owns > 0 ? [] : await tx.player.updateManyAndReturn({ where, data: { ownerId: owner.id } });
        if (row) return playerFrom(row);
        const message = 'This account has an owner already, or owns programs itself. Use a new account.';
        throw new Refused('FORBIDDEN', message, { reason: 'CANNOT_BE_PROGRAM' });
      });
    },

    async renewToken(owner: Caller, id: string): Promise<Session> {
      const program = await ownProgram(owner, id);
      await changePlayer(database, id, (tx) => tx.token.deleteMany({ where: { playerId: id, kind: 'API' } }));
      return withToken(program);
    },

    erase: async (owner: Caller, id: string): Promise<void> => accounts.erase(await ownProgram(owner, id)),
  };
}
