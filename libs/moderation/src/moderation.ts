import type { ModerationBase } from './base';
import { createAdmin } from './staff/admin';
import { createRoll } from './staff/roll';
import { record } from './staff/staff-log';

export type Moderation = ReturnType<typeof createModeration>;

export function createModeration(base: ModerationBase) {
  const { accounts, now } = base;
  accounts.hooks.becameAdmin.push((tx, playerId) =>
    record(tx, now(), { action: 'BECAME_ADMIN', staffId: playerId, playerId, role: 'ADMIN' }),
  );
  return { admin: createAdmin(base), roll: createRoll(base) };
}
