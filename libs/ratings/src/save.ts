import type { Transaction } from '@papayoo/accounts';
import type { Row } from '@papayoo/store';
import { gamesWithPeople, type History, rankedUntil } from './history';
import type { Replayed } from './replay';

const PLAYERS_AT_ONCE = 50;
const GAMES_AT_ONCE = 4000;

export type Batch = readonly (readonly [id: string, player: Replayed])[];

/** Each is small enough for one short transaction. */
export function* batchesOf(players: ReadonlyMap<string, Replayed>): Generator<Batch> {
  let [batch, games]: [Batch, number] = [[], 0];
  for (const each of players) {
    batch = [...batch, each];
    games += each[1].history.games;
    if (batch.length < PLAYERS_AT_ONCE && games < GAMES_AT_ONCE) continue;
    yield batch;
    [batch, games] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

export function ratingRowOf(playerId: string, { last, games }: History): Row.Rating | null {
  if (!last) return null;
  const { value, variance, rounds } = last;
  const until = rankedUntil(last);
  const times = { playedAt: new Date(last.at), rankedUntil: until === null ? null : new Date(until) };
  return { playerId, value, variance, rounds, games, company: gamesWithPeople(last), ...times };
}

export async function saveHistories(tx: Transaction, batch: Batch): Promise<void> {
  const ids = batch.map(([id]) => id);
  const pages = batch.flatMap(([id, { history }]) => history.pages().map((page) => ({ id, ...page })));
  let next = 1;
  const places = pages.map(({ entries: { length }, ...page }) => ({
    ...page,
    length,
    start: (next += length) - length,
  }));

  await tx.$executeRaw`
    DELETE FROM rating_pages USING unnest(${ids}::text[], ${batch.map(([, { history }]) => history.firstPage)}::int[])
      AS kept (id, first_page)
    WHERE player_id = id AND page >= first_page`;
  await tx.$executeRaw`
    INSERT INTO rating_pages
    SELECT id, page, "firstAt", substring(${Buffer.concat(pages.map(({ entries }) => entries))}::bytea FROM start FOR length)
    FROM json_to_recordset(${JSON.stringify(places)}::text::json)
      AS place (id text, page int, "firstAt" timestamptz, start int, length int)`;
}

export async function saveRatings(tx: Transaction, batch: Batch): Promise<void> {
  const ids = batch.map(([id]) => id);
  const rows = batch.flatMap(([id, { history }]) => ratingRowOf(id, history) ?? []);
  await tx.$executeRaw`DELETE FROM ratings WHERE player_id = ANY(${ids}::text[])`;
  await tx.$executeRaw`
    INSERT INTO ratings SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS rating (
      "playerId" text, value float8, variance float8, rounds int, games int, company int, "playedAt" timestamptz,
      "rankedUntil" timestamptz
    )`;
}

const shown = (value: number | null) => value && Math.round(value);

/** For each player whose rating, as it is shown, a ruling has changed. Returns their ids. */
export async function saveNotices(tx: Transaction, batch: Batch, version: number, at: Date): Promise<string[]> {
  const notices = batch
    .map(([id, { stored, corrected, ruledGameId }]) => ({ id, ruledGameId, before: stored?.value ?? null, corrected }))
    .filter(({ before, corrected }) => shown(before) !== shown(corrected));
  if (notices.length === 0) return [];
  // The row lock makes this and an erasure take turns.
  await tx.$executeRaw`
    INSERT INTO rating_notices
    SELECT id, ${version}, ${at.toISOString()}::text::timestamptz, "ruledGameId", before, corrected
    FROM json_to_recordset(${JSON.stringify(notices)}::text::json)
      AS notice (id text, "ruledGameId" text, before float8, corrected float8)
    JOIN players USING (id) WHERE erased_at IS NULL FOR SHARE OF players
    ON CONFLICT DO NOTHING`;
  return notices.map(({ id }) => id);
}
