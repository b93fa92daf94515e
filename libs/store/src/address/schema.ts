import type pg from 'pg';
import { StoreProblem } from '../failure';

/** Tables that this role may not read are not its own, so they do not count as being on its path. */
const HOMES = `
  SELECT nspname::text AS name,
    nspname = ANY (current_schemas(false)) AND has_table_privilege(class.oid, 'SELECT') AS "onPath"
  FROM pg_class class JOIN pg_namespace schema ON schema.oid = relnamespace WHERE relname = 'game_events'
  ORDER BY array_position(current_schemas(false), nspname)`;

/** The schema that holds papayoo's tables, or that will. `current` is where the session would create a table. */
export async function findSchema(
  client: pg.ClientBase,
  wanted: string | undefined,
  current: string | null,
): Promise<string> {
  const { rows: homes } = await client.query<{ name: string; onPath: boolean }>(HOMES);
  const home = homes.find(({ onPath }) => onPath)?.name;
  if (wanted === undefined) {
    const schema = home ?? current;
    if (schema !== null) return schema;
    throw new StoreProblem("No schema on this role's search path exists. Name one in DATABASE_URL with ?schema=NAME.");
  }
  if (home === undefined || homes.some(({ name }) => name === wanted)) return wanted;
  // To go on would start an empty service, and the club's games would seem to be lost.
  throw new StoreProblem(
    `Papayoo's tables are in the schema "${home}", and DATABASE_URL names "${wanted}", which has none. Take schema=${wanted} out of DATABASE_URL. ` +
      `To start a second, empty service in "${wanted}", add options=-csearch_path%3D${wanted} to it.`,
  );
}
