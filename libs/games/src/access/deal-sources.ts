import type { Caller } from '@papayoo/accounts';
import { type Setup, sharedDealsOf } from '@papayoo/engine';
import { Refused } from '@papayoo/guard';
import { LRUCache } from 'lru-cache';
import type { Summary } from '../log/summary';

/** RELEASED: the set's secret is public, for good. ALLOWED: it is not, but this caller has nothing left to learn. */
export type SetAccess = 'RELEASED' | 'ALLOWED' | 'CLOSED';

/** What a capability that shares deals between games tells the core. */
export interface DealSource {
  /** Null if there is no such set. */
  secretOf(setId: string): Promise<string | null>;
  accessFor(setId: string, caller: Caller | null): Promise<SetAccess>;
  /** A moderator has been shown a game of a set that was closed to them. */
  onLook?(setId: string, staff: Caller): Promise<unknown>;
}

type Shared = Pick<Setup, 'deals' | 'belongsTo'>;

export type DealSources = ReturnType<typeof createDealSources>;

export function createDealSources() {
  const sources = new Map<string, DealSource>();
  const secrets = new LRUCache<string, string>({ max: 1000 });

  function find(setup: Shared) {
    const [set, source] = [sharedDealsOf(setup), sources.get(setup.belongsTo?.kind ?? '')];
    return set && source ? { source, ...set } : null;
  }

  /** A set that nothing here answers for stays closed. */
  async function accessFor(setup: Shared, caller: Caller | null): Promise<SetAccess> {
    if (!sharedDealsOf(setup)) return 'RELEASED';
    const set = find(setup);
    return set ? set.source.accessFor(set.setId, caller) : 'CLOSED';
  }

  async function secretOf(setup: Shared): Promise<string | null> {
    const set = find(setup);
    if (!set) return null;
    const secret = secrets.get(set.commitment) ?? (await set.source.secretOf(set.setId));
    if (secret !== null) secrets.set(set.commitment, secret);
    return secret;
  }

  return {
    /** `kind` is that of the games' `belongsTo`. */
    add: (kind: string, source: DealSource): void => void sources.set(kind, source),
    accessFor,
    secretOf,
    isReleased: async (setup: Shared) => (await accessFor(setup, null)) === 'RELEASED',

    async secretToDeal(setup: Shared): Promise<string> {
      const secret = await secretOf(setup);
      if (secret === null) throw new Refused('UNAVAILABLE', 'This server does not have the deals of this game.');
      return secret;
    },

    /** Call before showing a moderator a game. It does nothing unless the game's set is closed to them. */
    async noteLook({ belongsTo, setId }: Pick<Summary, 'belongsTo' | 'setId'>, staff: Caller): Promise<void> {
      const source = sources.get(belongsTo?.kind ?? '');
      if (setId !== null && (await source?.accessFor(setId, staff)) === 'CLOSED') await source?.onLook?.(setId, staff);
    },
  };
}
