import type { Caller } from '@papayoo/accounts';
import type { Arrangement, DealSource, SetAccess, Summary } from '@papayoo/games';
import { Refused } from '@papayoo/guard';
import { unlessDamaged } from '@papayoo/store';
import type { Parts } from './parts';
import { type DealSet, setStream } from './set';
import type { Sets } from './sets';
import { gameIdFor, KIND, OPPONENTS, optionsFor, PAR } from './table';

type Entrant = Extract<Arrangement['seats'][number], { playerId: string }>;

const DEMO_ENTRANTS = [
  { bot: 'EASY', playerId: 'bot-easy-marmotte' },
  { bot: 'NORMAL', playerId: 'bot-normal-lynx' },
] as const;

export interface Playing {
  readonly playerId: string;
  readonly deal: number;
}

export type Entering = ReturnType<typeof createEntering>;

/** The games of a set: starting them, who may see them, and ending those that the close cuts short. */
export function createEntering({ database: { prisma, wakeups }, games, now }: Parts, sets: Sets) {
  async function gameIdOf(set: DealSet, playerId: string, attempt: number): Promise<string> {
    const secret = await sets.secretOf(set.id);
    if (secret === null) throw new Refused('UNAVAILABLE', 'This server does not have the deals of this set.');
    return gameIdFor(secret, playerId, attempt);
  }

  /** A player's games of a set, oldest first. Only a past day's deals can be begun again, after a game that was cut short. */
  async function attemptsOf(set: DealSet, playerId: string): Promise<Summary[]> {
    const attempts: Summary[] = [];
    do {
      const [game] = await games.summaries([await gameIdOf(set, playerId, attempts.length + 1)]);
      if (!game) break;
      attempts.push(game);
    } while (mayBeginAgain(set, attempts.at(-1)));
    return attempts;
  }

  const mayBeginAgain = (set: DealSet, last: Summary | undefined) =>
    set.day !== null && sets.isClosed(set) && last?.status === 'ABANDONED';

  /** The latest. */
  const gameOf = async (set: DealSet, playerId: string) => (await attemptsOf(set, playerId)).at(-1) ?? null;

  async function arrange(set: DealSet, entrant: Entrant, { demo = false, attempt = 1 } = {}): Promise<string> {
    const id = await gameIdOf(set, entrant.playerId, attempt);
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

  /** Ends the games that were under way when their set closed, or that came too late for a challenge: of one set, or of all. */
  async function endOverdue(setId: string | null = null): Promise<void> {
    const overdue = await prisma.$queryRaw<{ id: string }[]>`
      SELECT g.id FROM games g JOIN deal_sets d ON d.id = g.set_id JOIN game_seats s ON s.game_id = g.id AND s.seat = 1
      WHERE g.status IN ('OPEN', 'RUNNING') AND d.id = coalesce(${setId}::text, d.id) AND s.player_id <> ${PAR.playerId}
        AND (g.created_at < d.closes_at OR d.day IS NULL) AND d.closes_at <= ${new Date(now()).toISOString()}::timestamptz
      ORDER BY g.id`;
    for (const { id } of overdue) {
      await games.abandon(id, 'SET_CLOSED').catch((error: unknown) => {
        // It has just ended, which must not hold up the rest.
        if (!(error instanceof Refused) || error.code === 'UNAVAILABLE') throw error;
      });
    }
  }

  async function checkNotOver(set: DealSet): Promise<void> {
    if (set.day !== null || !sets.isClosed(set)) return;
    await endOverdue(set.id);
    throw new Refused('WRONG_PHASE', 'This challenge has closed.', { reason: 'CHALLENGE_CLOSED' });
  }

  return {
    dealSources: { [KIND]: dealSource },
    gameOf,
    accessTo,

    endOverdue,

    /** Returns the id of the caller's game of the set. */
    async enter(caller: Caller, setId: string): Promise<string> {
      const set = await sets.open(setId);
      if (sets.isClosed(set)) await endOverdue(setId);
      const attempts = await attemptsOf(set, caller.id);
      const begun = attempts.at(-1);
      if (begun && !mayBeginAgain(set, begun)) return begun.id;
      if (set.day !== null && now() < set.opensAt) {
        throw new Refused('WRONG_PHASE', `These deals open at ${new Date(set.opensAt).toISOString()}.`, {
          reason: 'SET_NOT_OPEN',
        });
      }
      await checkNotOver(set);
      await games.admit(caller);
      // Par waits for an entrant, so that a set which nobody plays costs no search.
      await unlessDamaged(arrange(set, PAR));
      const id = await arrange(set, { playerId: caller.id }, { attempt: attempts.length + 1 });
      // A close that committed meanwhile did not see this game. One that commits later will.
      await checkNotOver(await sets.open(setId));
      if (set.day === null) wakeups.send(setStream.topic, setId);
      return id;
    },

    /** Those whose game is under way, with the deal that they have reached. The first to enter comes first. */
    async playingIn({ id }: DealSet): Promise<Playing[]> {
      return prisma.$queryRaw<Playing[]>`
        SELECT s.player_id AS "playerId", g.round AS deal FROM games g JOIN game_seats s ON s.game_id = g.id AND s.seat = 1
        WHERE g.status IN ('OPEN', 'RUNNING') AND g.set_id = ${id} AND s.player_id <> ${PAR.playerId}
        ORDER BY g.created_at, g.id`;
    },

    async addDemoEntrants(): Promise<void> {
      const set = await sets.today();
      for (const entrant of DEMO_ENTRANTS) await arrange(set, entrant, { demo: true });
    },
  };
}
