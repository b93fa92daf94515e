import { issueLink, type NewLink } from '@papayoo/accounts';
import type { World } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import { CAPABILITIES } from './capabilities';

/** For whoever can reach the database, who needs no role. It replaces any earlier link of its kind. */
export const makeAdminLink = ({ prisma }: Database, world: World): Promise<NewLink> =>
  prisma.$transaction(async (tx) => {
    for (const capability of CAPABILITIES) await capability.adminLinkMade?.(tx, world.now());
    return issueLink(tx, world, 'ADMIN', null);
  });
