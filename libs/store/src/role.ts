import { quoted, readTables } from './backup/catalog';
import type { Database } from './database';
import { StoreProblem } from './failure';

/**
 * Gives an existing role what a server needs and no more: it may only read and add to the append-only tables, and since
 * it owns nothing, it cannot drop their triggers. Returns those tables.
 */
export function grantServerRole({ prisma }: Database, role: string): Promise<string[]> {
  return prisma.$transaction(async (sql) => {
    const [found] = await sql.$queryRaw<{ schema: string; mighty: boolean }[]>`
      SELECT current_schema()::text AS schema, rolsuper OR rolcreaterole
        OR pg_has_role(role.oid, (SELECT relowner FROM pg_class WHERE oid = 'game_events'::regclass), 'MEMBER')
        OR pg_has_role(role.oid, (SELECT nspowner FROM pg_namespace WHERE nspname = current_schema()), 'MEMBER')
        OR pg_has_role(role.oid, (SELECT datdba FROM pg_database WHERE datname = current_database()), 'MEMBER') AS mighty
      FROM pg_roles role WHERE rolname = ${role}`;
    const grantee = quoted(role);
    if (!found) {
      throw new StoreProblem(
        `There is no role ${grantee}. Create it first: CREATE ROLE ${grantee} LOGIN PASSWORD '...'`,
      );
    }
    if (found.mighty) {
      throw new StoreProblem(
        `The role ${grantee} owns the database or its tables, or may manage roles, so no grant can restrain it. Give the server a role of its own.`,
      );
    }
    const guarded = await sql.$queryRaw<{ name: string }[]>`
      SELECT DISTINCT relname::text AS name FROM pg_trigger JOIN pg_class class ON class.oid = tgrelid
      WHERE tgfoid = 'refuse_change'::regproc ORDER BY 1`;
    const logs = guarded.map(({ name }) => name);
    const schema = quoted(found.schema);
    const grants = [
      `REVOKE ALL ON ALL TABLES IN SCHEMA ${schema} FROM ${grantee}`,
      `GRANT USAGE ON SCHEMA ${schema} TO ${grantee}`,
      `GRANT USAGE ON ALL SEQUENCES IN SCHEMA ${schema} TO ${grantee}`,
      `GRANT SELECT ON _prisma_migrations TO ${grantee}`,
      ...(await readTables(sql)).map(
        ({ name }) =>
          `GRANT SELECT, INSERT${logs.includes(name) ? '' : ', UPDATE, DELETE'} ON ${quoted(name)} TO ${grantee}`,
      ),
    ];
    for (const grant of grants) await sql.$executeRawUnsafe(grant);
    return logs;
  });
}
