import type { Caller } from '@papayoo/accounts';
import type { World } from '@papayoo/guard';
import type { Database, Job } from '@papayoo/store';

/** A program has come or gone. */
const ONLINE_CHANGED = 'programs-online';
const RENEW_MS = 10_000;

/** Which programs are listening for invitations, on any server. The rows of a server that has died lapse by themselves. */
export function createOnline({ prisma, wakeups }: Database, { now, random }: World) {
  const serverId = random.id();
  /** Open feeds, by player. */
  const here = new Map<string, number>();
  let hasRows = false;

  function count(playerId: string, step: 1 | -1): void {
    const feeds = (here.get(playerId) ?? 0) + step;
    if (feeds > 0) here.set(playerId, feeds);
    else here.delete(playerId);
    wakeups.send(ONLINE_CHANGED, '');
  }

  async function store(ids: readonly string[]): Promise<void> {
    if (ids.length === 0 && !hasRows) return;
    hasRows = true;
    await prisma.$executeRaw`
      WITH gone AS (
        DELETE FROM online_programs WHERE CASE
          WHEN server_id = ${serverId} THEN player_id <> ALL(${ids}::text[]) ELSE at < now() - interval '5 minutes' END
      )
      INSERT INTO online_programs SELECT id, ${serverId}, now() FROM unnest(${ids}::text[]) AS id
      ON CONFLICT (player_id, server_id) DO UPDATE SET at = excluded.at`;
    hasRows = ids.length > 0;
  }

  const job: Job = {
    name: 'programs online',
    everyMs: RENEW_MS,
    wakeOn: [ONLINE_CHANGED],
    restMs: 200,
    run: () => store([...here.keys()]),
  };

  return {
    job,

    /** Returns how to leave. One that could not accept an invitation is not listed. */
    enter({ id, isProgram, scopes }: Caller): (() => void) | undefined {
      if (!isProgram || !scopes.includes('PLAY')) return undefined;
      count(id, 1);
      return () => count(id, -1);
    },

    /** The viewer's own first, then by name. Those that the viewer blocks, or whose owner they block, are left out. */
    async list(viewerId: string | null): Promise<string[]> {
      const rows = await prisma.$queryRaw<{ id: string }[]>`
        SELECT p.id FROM players p
        WHERE p.id IN (SELECT player_id FROM online_programs WHERE at > now() - interval '30 seconds')
          AND p.erased_at IS NULL AND (p.suspended_until > to_timestamp(${now() / 1000}::float8)) IS NOT TRUE
          AND NOT EXISTS (SELECT FROM blocks WHERE blocker_id = ${viewerId} AND blocked_id IN (p.id, p.owner_id))
        ORDER BY p.owner_id IS DISTINCT FROM ${viewerId}, p.name_key, p.id`;
      return rows.map(({ id }) => id);
    },

    close: () => store([]).catch(() => undefined),
  };
}
