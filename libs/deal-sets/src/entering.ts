import type { Caller } from '@papayoo/accounts';
import type { Arrangement, DealSource, SetAccess, Summary } from '@papayoo/games';
import { Refused } from '@papayoo/guard';
import type { Parts } from './parts';
import type { DealSet } from './set';
import type { Sets } from './sets';
import { gameIdFor, KIND, OPPONENTS, optionsFor, PAR } from './table';

type Entrant = Extract<Arrangement['seats'][number], { playerId: string }>;

const DEMO_ENTRANTS = [
  { bot: 'EASY', playerId: 'bot-easy-marmotte' },
  { bot: 'NORMAL', playerId: 'bot-normal-lynx' },
] as const;

export type Entering = ReturnType<typeof createEntering>;

/** The games of a set: starting them, who may see them, and ending those that the close cuts short. */
export function createEntering({ database: { prisma }, games, rates, now }: Parts, sets: Sets) {
  async function gameIdOf(set: DealSet, playerId: string): Promise<string> {
    const secret = await sets.secretOf(set.id);
    if (secret === null) throw new Refused('UNAVAILABLE', 'This server does not have the deals of this set.');
    return gameIdFor(secret, playerId);
  }

  const gameOf = async (set: DealSet, playerId: string): Promise<Summary | null> =>
    (await games.summaries([await gameIdOf(set, playerId)]))[0] ?? null;

  async function arrange(set: DealSet, entrant: Entrant, demo = false): Promise<string> {
    const id = await gameIdOf(set, entrant.playerId);
    await games.arrange({
      id,
      demo,
      options: optionsFor(set.dealCount),
      seats: [entrant, ...OPPONENTS],
      entropySeconds: 0,
      ifAbsent: 'PLAY',
      belongsTo: { kind: KIND, id: set.id },
      deals: { setId: set.id, commitment: set.commitment, first: 1 },
      botVersion: set.botVersion,
    });
    return id;
  }

  async function accessTo(set: DealSet, caller: Caller | null): Promise<SetAccess> {
    if (sets.isClosed(set)) return 'RELEASED';
    return caller && (await gameOf(set, caller.id))?.endedAt ? 'ALLOWED' : 'CLOSED';
  }

  const dealSource: DealSource = {
    secretOf: sets.secretOf,
    async accessFor(setId, caller) {
      const set = await sets.find(setId);
      return set ? accessTo(set, caller) : 'CLOSED';
    },
    onLook: (setId, { id: staffId }) =>
      prisma.dealSetLook.createMany({ data: [{ setId, staffId, at: new Date(now()) }], skipDuplicates: true }),
  };

  return {
    dealSources: { [KIND]: dealSource },
    gameOf,
    accessTo,

    /** Returns the id of the caller's one game of the set. */
    async enter(caller: Caller, setId: string): Promise<string> {
      const set = await sets.open(setId);
      const begun = await gameOf(set, caller.id);
      if (begun) return begun.id;
      if (set.day !== null && now() < set.opensAt) {
        throw new Refused('WRONG_PHASE', `These deals open at ${new Date(set.opensAt).toISOString()}.`, {
          reason: 'SET_NOT_OPEN',
        });
      }
      if (set.day === null && sets.isClosed(set))
        throw new Refused('WRONG_PHASE', 'This challenge has closed.', { reason: 'CHALLENGE_CLOSED' });
      await rates.take('newGames', caller.id);
      // Par waits for an entrant, so that a set which nobody plays costs no search.
      await arrange(set, PAR);
      return arrange(set, { playerId: caller.id });
    },

    async addDemoEntrants(): Promise<void> {
      const set = await sets.today();
      for (const entrant of DEMO_ENTRANTS) await arrange(set, entrant, true);
    },

    /** Ends the games that were under way when their set closed: those of one set, or of all. */
    async endOverdue(setId: string | null = null): Promise<void> {
      const overdue = await prisma.$queryRaw<{ id: string }[]>`
        SELECT g.id FROM games g JOIN deal_sets d ON d.id = g.set_id JOIN game_seats s ON s.game_id = g.id AND s.seat = 1
        WHERE g.status IN ('OPEN', 'RUNNING') AND d.id = coalesce(${setId}::text, d.id) AND s.player_id <> ${PAR.playerId}
          AND g.created_at < d.closes_at AND d.closes_at <= ${new Date(now()).toISOString()}::timestamptz`;
      for (const { id } of overdue) {
        await games.abandon(id, 'SET_CLOSED').catch((error: unknown) => {
          // It has just ended, or is damaged. Neither may hold up the rest.
          if (!(error instanceof Refused) || error.code === 'UNAVAILABLE') throw error;
        });
      }
    },
  };
}
