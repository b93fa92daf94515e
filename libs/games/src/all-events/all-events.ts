import type { Accounts } from '@papayoo/accounts';
import { badInput, checkPageSize, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import { type Database, forgetting } from '@papayoo/store';
import type { Games } from '../games';
import type { Results } from '../results/results';
import type { Audience } from './audience';
import { createCorrections } from './corrections';
import { readCursor } from './cursor';
import { createEventPages } from './event-pages';
import { createFollowing } from './following';
import { createLogs } from './logs';
import { createOrder } from './order';

const EVENTS_A_READ = 500;

interface Parts {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'player'>;
  readonly games: Pick<Games, 'logOf' | 'unfiltered' | 'summaries' | 'deals' | 'circles'>;
  readonly results: Pick<Results, 'follow'>;
  /** Whether one caller's subscriptions are limited in number. */
  readonly isLimited: boolean;
}

export type AllEvents = ReturnType<typeof createAllEvents>;

/** The events of every game, in one order that every server gives alike. */
export function createAllEvents({ database, accounts, games, results, isLimited }: Parts) {
  const order = createOrder(database);
  const logs = forgetting(database, createLogs(games));
  const readEvents = createEventPages(order, logs, games);
  const readCorrections = createCorrections(order, games);
  const follow = createFollowing(database.wakeups, isLimited);

  /** Asked before every read, since a subscription can outlast a role or a membership. */
  async function check({ caller, circleId, playerIds }: Audience): Promise<void> {
    if (playerIds?.length === 0) throw badInput('playerIds', 'Name at least one player, or leave playerIds out.');
    if (playerIds && playerIds.length > LIMITS.feedPlayers) {
      throw limitExceeded('feedPlayers', 'players in a filter', 'Name fewer, or narrow to a group.');
    }
    if (circleId != null) await games.circles.check(circleId, caller?.id ?? null);
    if (caller?.role === 'ADMIN' && (await accounts.player(caller.id)).role !== 'ADMIN') {
      throw new Refused('FORBIDDEN', 'You are no longer an admin. Subscribe again.', { reason: 'ROLE_NEEDED' });
    }
  }

  return {
    /** For a capability that lists games in the order in which they ended. It checks no access. */
    order: { scans: order.scans, endOf: order.endOf },
    jobs: [order.job, results.follow(order.releases).job],
    close: logs.clear,

    async page(audience: Audience, after: string | null, first: number) {
      const [cursor, size] = [readCursor(after), checkPageSize(first, 'eventsPage')];
      await check(audience);
      return readEvents(audience, cursor, size);
    },

    async corrections(audience: Audience, after: string | null, first: number) {
      const [cursor, size] = [readCursor(after), checkPageSize(first)];
      await check(audience);
      return readCorrections(audience, cursor, size);
    },

    /** `key` names the player or the address. */
    async follow(audience: Audience, after: string | null, key: string) {
      const start = readCursor(after);
      await check(audience);
      return follow(key, start, (cursor) => check(audience).then(() => readEvents(audience, cursor, EVENTS_A_READ)));
    },
  };
}
