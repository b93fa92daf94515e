import { badInput } from '@papayoo/guard';
import { makeEvidence } from '@papayoo/proof';
import { giveWay } from '@papayoo/store';
import type { Entering } from './entering';
import type { Entries } from './entries';
import type { Parts } from './parts';
import { PROOF_FORMAT, withPlaces } from './proof-format';
import type { DealSet } from './set';
import type { Sets } from './sets';

const GAMES_IN_PART = 25;

/** A closed set's proof: lines of JSON, given in parts that are joined as they are. It holds no names. */
export function createProofs({ database: { prisma }, games }: Parts, sets: Sets, entering: Entering, entries: Entries) {
  /** Par's game goes on after the close, and the parts must not change while they are fetched. */
  const entrantsOf = ({ id }: DealSet) => ({ where: { setId: id, field: { not: 'PAR' } } });

  async function partsOf(set: DealSet): Promise<number | null> {
    if (!sets.isClosed(set)) return null;
    await entering.endOverdue(set.id);
    await entries.catchUp();
    return Math.max(1, Math.ceil((await prisma.dealSetEntry.count(entrantsOf(set))) / GAMES_IN_PART));
  }

  async function headingOf(set: DealSet): Promise<string> {
    const { id: setId, commitment, dealCount, botVersion, closesAt } = set;
    const rows = await prisma.dealSetEntry.findMany({ ...entrantsOf(set), orderBy: { playerId: 'asc' } });
    await giveWay();
    const stated = rows.map(({ setId: _setId, revision, passes, ...row }) => ({ ...row, first: 1 }));
    const placed = withPlaces(stated, dealCount);
    const terms = { setId, commitment, secret: await sets.secretOf(setId), dealCount, botVersion, closesAt };
    return JSON.stringify({ format: PROOF_FORMAT, version: 1, ...terms, entries: placed });
  }

  return {
    partsOf,

    /** Null until the set has closed. */
    async part(set: DealSet, part: number): Promise<string | null> {
      const parts = await partsOf(set);
      if (parts === null) return null;
      if (part < 1 || part > parts) throw badInput('part', `part must be from 1 to ${parts}, not ${part}.`);
      const lines = part === 1 ? [await headingOf(set)] : [];
      const page = { orderBy: { playerId: 'asc' }, skip: (part - 1) * GAMES_IN_PART, take: GAMES_IN_PART } as const;
      for (const { gameId } of await prisma.dealSetEntry.findMany({ ...entrantsOf(set), ...page })) {
        const { events, seal, setSecret } = await games.readStored(gameId);
        lines.push(makeEvidence({ gameId, events, seal, setSecret, unprovedNames: {} }).replaceAll(/\n */g, ''));
      }
      return `${lines.join('\n')}\n`;
    },
  };
}
