import { Prisma } from '@papayoo/store';
import type { Games } from '../games';
import type { Summary } from '../log/summary';
import { type Audience, isForAudience, isInScope, WAS_PUBLIC_IMPORT } from './audience';
import { cursorAt, type Place } from './cursor';
import type { Order, OrderRow } from './order';

const { sql } = Prisma;

const KINDS = ['RULED', 'TAKEN_DOWN'] as const;
export type CorrectionKind = (typeof KINDS)[number];

export interface Correction {
  readonly cursor: string;
  readonly kind: CorrectionKind;
  readonly game: Summary;
}

export interface CorrectionPage {
  readonly corrections: readonly Correction[];
  readonly endCursor: string;
  readonly hasMore: boolean;
}

/** What happens to a game after its last event, and so is in no event. */
export function createCorrections(order: Order, games: Pick<Games, 'summaries' | 'deals'>) {
  async function correctionsOf(rows: readonly OrderRow[], { caller }: Audience): Promise<Correction[]> {
    const summaries = await games.summaries(rows.map(({ gameId }) => gameId));
    const corrections: Correction[] = [];
    for (const row of rows) {
      const game = summaries.find(({ id }) => id === row.gameId);
      const isSeated = game?.standings.some(({ playerId }) => playerId === caller?.id) ?? false;
      // A ruling on secret deals is signalled again when they are released.
      if (!game || !(isSeated || (await games.deals.isReleased(game)))) continue;
      corrections.push({ cursor: cursorAt(row), kind: row.kind === 'RULED' ? 'RULED' : 'TAKEN_DOWN', game });
    }
    return corrections;
  }

  return async function readPage(audience: Audience, after: Place, first: number): Promise<CorrectionPage> {
    const search = {
      kinds: KINDS,
      columns: sql`g.id`,
      where: sql`${isInScope(audience)} AND (${isForAudience(audience)} OR (o.kind = 'TAKEN_DOWN' AND ${WAS_PUBLIC_IMPORT}))`,
    };
    const found: Correction[] = [];
    let page: CorrectionPage = { corrections: found, endCursor: cursorAt(after), hasMore: true };
    for await (const { rows, reached, isLast } of order.scans(after, search)) {
      if (rows.length > 0) found.push(...(await correctionsOf(rows, audience)));
      const last = found.length > first ? found[first - 1] : undefined;
      if (last) return { corrections: found.slice(0, first), endCursor: last.cursor, hasMore: true };
      page = { corrections: found, endCursor: cursorAt(reached), hasMore: !isLast };
    }
    return page;
  };
}
