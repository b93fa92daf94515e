import { createModeration, type Moderation } from '@papayoo/moderation';
import type { Core } from '../../services';
import { AdminResolver } from './admin';
import { AuditResolver } from './audit';
import { CaseCommandResolver } from './case-commands';
import { CaseListResolver } from './case-lists';
import { RuledResultResolver } from './ruled-result';
import { StaffLogResolver } from './staff-log';

export const resolvers = [
  CaseListResolver,
  CaseCommandResolver,
  RuledResultResolver,
  AuditResolver,
  AdminResolver,
  StaffLogResolver,
] as const;

export const start = ({ keyring, now = Date.now, ...core }: Core): Moderation =>
  createModeration({ ...core, now, publicKeys: keyring.publicKeys.map(({ publicKey }) => publicKey) });
