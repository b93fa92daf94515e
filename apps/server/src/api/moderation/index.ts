import { createModeration, type Moderation } from '@papayoo/moderation';
import type { Core } from '../../services';
import { AdminResolver } from './admin';
import { StaffLogResolver } from './staff-log';

export const resolvers = [AdminResolver, StaffLogResolver] as const;

export const start = ({ keyring, now = Date.now, ...core }: Core): Moderation =>
  createModeration({ ...core, now, publicKeys: keyring.publicKeys.map(({ publicKey }) => publicKey) });
