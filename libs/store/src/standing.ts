import type pg from 'pg';
import type { RunPrepared } from './database';
import { isUnavailable } from './failure';

/** Which PostgreSQL is answering, and where it stands. Places in the write-ahead log are numbers, as text. */
export interface Standing {
  /** It changes with each start and each promotion. */
  readonly run: string;
  readonly isStandby: boolean;
  /** Commits wait for a synchronous standby. */
  readonly hasStandby: boolean;
  /** The end of its log. */
  readonly reached: string | null;
  /** Where its log ended when it became the primary. After a clean start that is not known, and this is the present end. */
  readonly began: string | null;
}

const PLACES = `CASE WHEN NOT standby THEN (pg_current_wal_flush_lsn() - '0/0')::text END AS reached,
  CASE WHEN NOT standby THEN (coalesce(pg_last_wal_replay_lsn(), pg_current_wal_flush_lsn()) - '0/0')::text END AS began`;
const NO_PLACES = 'NULL AS reached, NULL AS began';

const standingWith = (
  places: string,
) => `SELECT extract(epoch FROM pg_postmaster_start_time()) || ' ' || standby AS run,
  standby AS "isStandby", NOT standby AND current_setting('synchronous_standby_names') <> ''
    AND current_setting('synchronous_commit') NOT IN ('off', 'local') AS "hasStandby", ${places}
  FROM pg_is_in_recovery() AS standby`;

/**
 * `ended` grows with each transaction that ends. If it has grown only by this connection's own last commit, nothing new
 * has become visible, and no commit is needed. A commit waits for the standby only if it wrote to the log, which an empty
 * message does without a table or a lock.
 */
const confirmingWith = (places: string) => `SELECT standing.*,
  CASE WHEN "hasStandby" AND concat_ws(' ', run, pg_backend_pid(), ended) <> $1::text THEN
    CASE WHEN pg_logical_emit_message(true, 'papayoo', ''::text) IS NOT NULL THEN concat_ws(' ', run, pg_backend_pid(), ended + 1) END
  END AS confirms
  FROM (${standingWith(places)}) AS standing, (
    SELECT pg_snapshot_xmax(snapshot)::text::bigint - (SELECT count(*) FROM pg_snapshot_xip(snapshot)) AS ended
    FROM pg_current_snapshot() AS snapshot
  ) AS transactions`;

function only<Row>([row]: readonly Row[]): Row {
  if (!row) throw new Error('PostgreSQL did not say where it stands');
  return row;
}

export async function askAbout(run: RunPrepared) {
  let places = PLACES;
  const read = async () => only(await run<Standing>(standingWith(places), []));
  // Some hosts withhold the places. Going back is then noticed only in the logs of games.
  const first = await read().catch((error: unknown) => {
    if (isUnavailable(error)) throw error;
    places = NO_PLACES;
    return read();
  });
  const confirming = confirmingWith(places);
  return {
    first,
    on: async (client: pg.Client) => only((await client.query<Standing>(standingWith(places))).rows),
    /** Resolves once the standby has all that was visible. `confirms` is null if `confirmed`, its last value, still holds. */
    confirming: async (confirmed: string) =>
      only(await run<Standing & { confirms: string | null }>(confirming, [confirmed])),
  };
}
