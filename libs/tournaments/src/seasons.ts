import { createHash } from 'node:crypto';
import type { Caller, Transaction } from '@papayoo/accounts';
import { idFor } from '@papayoo/games';
import { cleanLine, Refused } from '@papayoo/guard';
import { defineStream, type StreamFact, type StreamStamp, unlessDamaged } from '@papayoo/store';
import { found, TOURNAMENT_LIMITS } from './rules/refusals';
import { notOrganiser, type TournamentsOptions } from './store';

/** The topic of the wake-up that a season has changed. Its key is the id. */
export const SEASON_GREW = 'season';

type SeasonEvent = StreamStamp &
  (
    | { readonly type: 'OrganiserAdded' | 'OrganiserRemoved'; readonly playerId: string }
    | { readonly type: 'SeasonRenamed' }
  );

/** Its state is its organisers, the longest serving first. */
export const seasonStream = defineStream<readonly string[], SeasonEvent>({
  table: 'season_events',
  idColumn: 'season_id',
  topic: SEASON_GREW,
  initial: [],
  evolve(organisers, event) {
    if (event.type === 'SeasonRenamed') return organisers;
    return event.type === 'OrganiserAdded'
      ? [...organisers, event.playerId]
      : organisers.filter((id) => id !== event.playerId);
  },
  versions: { OrganiserAdded: 1, OrganiserRemoved: 1, SeasonRenamed: 1 },
  async project(tx, seasonId, organisers) {
    await tx.seasonOrganiser.deleteMany({ where: { seasonId } });
    await tx.seasonOrganiser.createMany({ data: organisers.map((playerId) => ({ seasonId, playerId })) });
  },
});

export interface SeasonView {
  readonly id: string;
  readonly name: string;
  readonly organiserIds: readonly string[];
  readonly canOrganise: boolean;
  readonly inviteCode: string | null;
}

const digest = (code: string) => createHash('sha256').update(code).digest('hex');

export function createSeasons({ database, rates, now, random }: TournamentsOptions) {
  const { prisma } = database;

  async function find(id: string, caller: Caller | null): Promise<SeasonView | null> {
    const row = await prisma.season.findUnique({ where: { id } });
    if (!row) return null;
    const organiserIds = await seasonStream.read(prisma, id);
    const canOrganise = caller !== null && organiserIds.includes(caller.id);
    return { id, name: row.name, organiserIds, canOrganise, inviteCode: canOrganise ? row.inviteCode : null };
  }

  async function run(
    caller: Caller,
    id: string,
    decide: (
      organisers: readonly string[],
      tx: Transaction,
    ) => StreamFact<SeasonEvent>[] | Promise<StreamFact<SeasonEvent>[]>,
    effects: (tx: Transaction) => Promise<unknown>,
  ): Promise<SeasonView> {
    await rates.take('accountChanges', caller.id);
    await seasonStream.execute(database, id, {
      authorId: caller.id,
      now,
      decide: (state, _at, tx) => decide(state, tx),
      effects,
    });
    return found(await find(id, caller), 'season');
  }

  const renewCode = (id: string) => (tx: Transaction) =>
    tx.season.update({ where: { id }, data: { inviteCode: random.id() } });

  return {
    find,

    async mine(caller: Caller): Promise<SeasonView[]> {
      const rows = await prisma.seasonOrganiser.findMany({ where: { playerId: caller.id }, take: 100 });
      const seasons = await Promise.all(rows.map(({ seasonId }) => unlessDamaged(find(seasonId, caller))));
      return seasons.filter((season) => season !== null).sort((a, b) => a.name.localeCompare(b.name));
    },

    create(caller: Caller, typed: string, commandId: string | null) {
      const data = {
        id: idFor(caller, 'season', commandId, random),
        name: cleanLine('title', typed, 'name'),
        inviteCode: random.id(),
      };
      return run(
        caller,
        data.id,
        async (_, tx) =>
          (await tx.season.count({ where: { id: data.id } })) > 0
            ? []
            : [{ type: 'OrganiserAdded', playerId: caller.id }],
        (tx) => tx.season.create({ data }),
      );
    },

    rename(caller: Caller, id: string, typed: string) {
      const data = { name: cleanLine('title', typed, 'name') };
      function decide(organisers: readonly string[]): StreamFact<SeasonEvent>[] {
        if (!organisers.includes(caller.id)) throw notOrganiser();
        return [{ type: 'SeasonRenamed' }];
      }
      return run(caller, id, decide, (tx) => tx.season.update({ where: { id }, data }));
    },

    /** A code works once. */
    accept(caller: Caller, id: string, code: string) {
      async function decide(organisers: readonly string[], tx: Transaction): Promise<StreamFact<SeasonEvent>[]> {
        const { inviteCode } = found(await tx.season.findUnique({ where: { id } }), 'season');
        if (organisers.includes(caller.id)) return [];
        if (digest(code) !== digest(inviteCode))
          throw new Refused('FORBIDDEN', 'That link has been used. Ask for a new one.', { reason: 'LINK_SPENT' });
        const max = TOURNAMENT_LIMITS.seasonOrganisers;
        if (organisers.length >= max)
          throw new Refused('LIMIT_EXCEEDED', `The limit is ${max} organisers a season.`, {
            limit: 'seasonOrganisers',
            max,
          });
        return [{ type: 'OrganiserAdded', playerId: caller.id }];
      }
      return run(caller, id, decide, renewCode(id));
    },

    /** An organiser may step down, or remove one who came after them. The code that the other had seen stops working. */
    remove(caller: Caller, id: string, playerId: string) {
      function decide(organisers: readonly string[]): StreamFact<SeasonEvent>[] {
        if (!organisers.includes(caller.id)) throw notOrganiser();
        if (!organisers.includes(playerId)) return [];
        if (organisers.length === 1 || organisers.indexOf(playerId) < organisers.indexOf(caller.id)) {
          throw new Refused('FORBIDDEN', 'You cannot remove the only organiser, or one who came before you.', {
            reason: 'ORGANISER_STAYS',
          });
        }
        return [{ type: 'OrganiserRemoved', playerId }];
      }
      return run(caller, id, decide, renewCode(id));
    },

    async erase(tx: Transaction, playerId: string): Promise<void> {
      for (const { seasonId } of await tx.seasonOrganiser.findMany({
        where: { playerId },
        orderBy: { seasonId: 'asc' },
      })) {
        await unlessDamaged(
          seasonStream.append(tx, seasonId, {
            authorId: null,
            now,
            decide: () => [{ type: 'OrganiserRemoved', playerId }],
          }),
        );
        // A damaged season takes no event, and its organiser must go all the same.
        await tx.seasonOrganiser.deleteMany({ where: { seasonId, playerId } });
        if ((await tx.seasonOrganiser.count({ where: { seasonId } })) === 0)
          await tx.season.update({ where: { id: seasonId }, data: { name: '', inviteCode: random.id() } });
      }
    },
  };
}
