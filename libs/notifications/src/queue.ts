import type { Transaction } from '@papayoo/accounts';
import type { DueNews } from '@papayoo/table-life';

/**
 * Owes each of their players' devices a message for this news, in place of one for an earlier occasion. It is due at once,
 * since the sender is the one place that knows how long to put it off. Returns how many are new.
 */
export function queueMessages(tx: Transaction, items: readonly DueNews[], at: number, deviceId: string | null = null) {
  return tx.$executeRaw`
    WITH owed AS (
      SELECT concat_ws(' ', d.id, kind, path, occasion) AS id, d.id AS device_id, kind, path, occasion
      FROM jsonb_to_recordset(${JSON.stringify(items)}::jsonb) AS item ("playerId" text, kind text, path text, occasion text)
      JOIN push_devices d ON d.player_id = item."playerId" AND d.id = coalesce(${deviceId}::text, d.id)
      FOR KEY SHARE OF d
    ), replaced AS (
      DELETE FROM push_messages m USING owed o
      WHERE (m.device_id, m.path, m.kind) = (o.device_id, o.path, o.kind) AND m.id <> o.id AND m.held_until IS NULL
    )
    INSERT INTO push_messages (id, device_id, kind, path, occasion, due_at)
    SELECT *, ${new Date(at).toISOString()}::timestamptz FROM owed ON CONFLICT DO NOTHING`;
}
