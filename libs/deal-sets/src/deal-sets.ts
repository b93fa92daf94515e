import type { Caller } from '@papayoo/accounts';
import type { Job } from '@papayoo/store';
import { auditSets } from './audit';
import { createEntering } from './entering';
import { createEntries } from './entries';
import { createMonths } from './months';
import type { Parts } from './parts';
import { createProofs } from './proof';
import { type DealSet, setStream } from './set';
import { createSets } from './sets';
import { signalsIn } from './signals';
import { createOutcomes } from './standings';
import { createTurns } from './turns';

export type DealSets = ReturnType<typeof createDealSets>;

export function createDealSets(parts: Parts) {
  const sets = createSets(parts);
  const entering = createEntering(parts, sets);
  const entries = createEntries(parts);
  const inTurn = createTurns();
  const { find, today, tomorrow, isClosed, createChallenge, challengesOf } = sets;
  const { enter, gameOf, addDemoEntrants } = entering;

  const calendar: Job = {
    name: 'deal-set-calendar',
    everyMs: 20_000,
    async run() {
      await tomorrow();
      await entering.endOverdue();
    },
  };

  return {
    ...{ find, today, tomorrow, isClosed, createChallenge, challengesOf, enter, gameOf, addDemoEntrants },
    ...createMonths(parts, sets, entries, inTurn),
    calendar,
    follower: entries.follower,
    dealSources: entering.dealSources,
    outcomeOf: createOutcomes(parts, entering, entries, inTurn),
    proofs: createProofs(parts, sets, entering, entries),
    signals: () => signalsIn(parts),
    audit: (fault: (id: string, message: string) => void) => auditSets(parts, sets, entries, fault),

    releasedSecretOf: async (set: DealSet) => (isClosed(set) ? sets.secretOf(set.id) : null),

    closeOpenedBy: sets.closeOpenedBy,

    /** For a challenge's creator, while it is open. */
    playingIn: async (set: DealSet, caller: Caller | null) =>
      set.creatorId === caller?.id && !isClosed(set) ? entering.playingIn(set) : null,

    async closeChallenge(caller: Caller, id: string): Promise<DealSet> {
      const set = await sets.closeEarly(caller, id);
      await entering.endOverdue(id);
      return set;
    },

    async rebuild(): Promise<number> {
      const count = await setStream.rebuild(parts.database);
      await entries.replay();
      return count;
    },
  };
}
