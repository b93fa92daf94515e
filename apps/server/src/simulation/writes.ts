import type { EventRow } from './logged-game';

type Sql = <Row>(statement: string) => Promise<Row[]>;

export interface Write {
  /** Its table, followed by the row's `action` if it has one. */
  readonly name: string;
  /** For a row of `game_events`. */
  readonly event: EventRow | null;
}

/**
 * Has the database note every row that changes, in a schema that backups leave out. A note is rolled back with its
 * transaction, so only what was committed is seen.
 */
export async function watchWrites(sql: Sql): Promise<void> {
  await sql(`DO $watch$ DECLARE watched text; BEGIN
    CREATE SCHEMA simulation;
    CREATE UNLOGGED TABLE simulation.writes (number serial, name text, event jsonb);
    CREATE FUNCTION simulation.note() RETURNS trigger LANGUAGE plpgsql AS $note$ BEGIN
      IF TG_OP <> 'UPDATE' OR to_jsonb(OLD) <> to_jsonb(NEW) THEN
        INSERT INTO simulation.writes (name, event)
        VALUES (concat_ws(' ', TG_TABLE_NAME, to_jsonb(NEW) ->> 'action'),
          CASE WHEN TG_TABLE_NAME = 'game_events' THEN to_jsonb(NEW) END);
      END IF;
      RETURN NULL;
    END $note$;
    FOR watched IN SELECT tablename FROM pg_tables WHERE schemaname = current_schema() LOOP
      EXECUTE format('CREATE TRIGGER watched AFTER INSERT OR UPDATE OR DELETE ON %I
        FOR EACH ROW EXECUTE FUNCTION simulation.note()', watched);
    END LOOP;
  END $watch$`);
}

/** What was written since the last call, in order. */
export const takeWrites = (sql: Sql): Promise<Write[]> =>
  sql('WITH taken AS (DELETE FROM simulation.writes RETURNING *) SELECT name, event FROM taken ORDER BY number');

/** The tables in which some row holds this word. */
export async function tablesHolding(sql: Sql, word: string): Promise<string[]> {
  const tables = await sql<{ name: string }>(
    'SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1',
  );
  const searches = tables.map(
    ({ name }) => `SELECT '${name}' AS name WHERE EXISTS (SELECT FROM "${name}" AS t WHERE t::text ILIKE '%${word}%')`,
  );
  return (await sql<{ name: string }>(searches.join(' UNION ALL '))).map(({ name }) => name);
}
