import type { Accounts } from '@papayoo/accounts';
import type { SeatRule } from '@papayoo/games';
import { Refused } from '@papayoo/guard';

/** A host's table is closed to those whom they block. A block by anyone else would let a guest bar a stranger's table. */
export const blockRule =
  (blocks: Accounts['blocks']): SeatRule =>
  async ({ caller, hostId }) => {
    if (hostId === null || !(await blocks.among([hostId, caller.id])).some(({ blockerId }) => blockerId === hostId))
      return;
    throw new Refused('FORBIDDEN', 'You cannot sit at this table. Join another, or open your own.', {
      reason: 'BLOCKED',
    });
  };
