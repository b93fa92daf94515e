import type { Caller } from '@papayoo/accounts';
import type { PrivacyBase } from './base';

/** All that is held about one person, as JSON. It takes from each table what the table's own declaration lists. */
export async function exportData(base: PrivacyBase, playerId: string, reader: Caller): Promise<string> {
  await base.rates.take('dataExports', reader.id);
  const isOwn = reader.id === playerId;
  const data: Record<string, unknown> = {};
  const leftOut: string[] = [];
  for (const [table, { exported }] of Object.entries(base.tables)) {
    if (!exported) continue;
    const { where, columns, privateColumns } = exported;
    const chosen = [columns, isOwn && privateColumns].filter(Boolean).join(', ');
    // Named whether or not it has rows, since that alone could tell an admin of a complaint.
    if (!isOwn && privateColumns) leftOut.push(`${table}: ${privateColumns}`);
    if (chosen === '') continue;
    const [found] = await base.database.prisma.$queryRawUnsafe<{ rows: unknown }[]>(
      `SELECT jsonb_agg(own ORDER BY own::text) AS rows FROM (SELECT ${chosen} FROM ${table} WHERE ${where}) AS own`,
      playerId,
    );
    if (found?.rows) data[table] = found.rows;
  }
  if (isOwn) Object.assign(data, await base.exportsFor(reader));
  const exportedAt = new Date(base.now());
  return `${JSON.stringify({ format: 'papayoo-personal-data', playerId, exportedAt, leftOut, data }, null, 2)}\n`;
}
