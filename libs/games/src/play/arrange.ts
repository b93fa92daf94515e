import {
  type Belonging,
  type BotLevel,
  type Direction,
  type IfAbsent,
  type Options,
  optionsOf,
  type Setup,
  type SharedDeals,
  sharedDealsOf,
} from '@papayoo/engine';
import type { World } from '@papayoo/guard';
import { commitmentOf } from '@papayoo/proof';
import type { Deals } from '../access/deals';
import { beginDraft, seatBot } from './draft';
import { isGameId } from '../log/game-cache';
import type { Writer } from '../log/writer';

export interface Arrangement {
  /** From `random.id`. Store it before arranging: asking again with the same id changes nothing. */
  readonly id: string;
  readonly options: Partial<Omit<Options, 'seatCount'>>;
  readonly seats: readonly ({ readonly playerId: string; readonly bot?: BotLevel } | { readonly bot: BotLevel })[];
  /** How long the deal waits for the people's entropy. With 0 it is dealt at once. */
  readonly entropySeconds: number;
  /** What becomes of the game if someone has added none by then. */
  readonly ifAbsent: IfAbsent;
  readonly belongsTo: Belonging;
  /** From the `DealSource` of `belongsTo.kind`. Such a game is never listed. */
  readonly deals?: SharedDeals;
  readonly botVersion?: number;
  readonly demo?: boolean;
}

function setupOf({ options, seats, entropySeconds, ifAbsent, belongsTo, deals, botVersion, demo }: Arrangement) {
  const table = {
    ...optionsOf({ ...options, seatCount: seats.length }),
    seating: { by: 'ARRANGEMENT', entropySeconds, ifAbsent },
    belongsTo: { kind: belongsTo.kind, id: belongsTo.id },
    botVersion: botVersion ?? null,
    demo: demo ?? false,
  } satisfies Partial<Setup>;
  if (!deals) return table;
  return {
    ...table,
    deals: { from: 'SET', setId: deals.setId, commitment: deals.commitment, first: deals.first },
    opens: 'WITH_SET',
    // A list shows each round's points.
    visibility: table.visibility === 'PUBLIC' ? 'UNLISTED' : table.visibility,
  } satisfies Partial<Setup>;
}

/** Tables whose seats the server names. The caller has checked the right to do this, and whom it seats. */
export function createArranging(writer: Writer, deals: Deals, world: World) {
  async function setSecretFor(setup: Pick<Setup, 'deals' | 'belongsTo'>): Promise<string> {
    const secret = await deals.secretToDeal(setup);
    if (commitmentOf(secret) !== sharedDealsOf(setup)?.commitment)
      throw new RangeError('That is another set’s commitment');
    return secret;
  }

  return {
    async arrange(arrangement: Arrangement): Promise<void> {
      const { id, seats } = arrangement;
      if (!isGameId(id)) throw new RangeError(`${id} is not a game's id`);
      await writer.open(id, null, async () => {
        const setup = setupOf(arrangement);
        const draft = beginDraft(id, setup, world, 'deals' in setup ? await setSecretFor(setup) : null);
        for (const seat of seats) {
          draft.run(
            'playerId' in seat
              ? { type: 'Join', playerId: seat.playerId, bot: seat.bot ?? null, entropy: null }
              : seatBot(draft.state, seat.bot),
          );
        }
        return draft;
      });
    },

    /** It is refused with WRONG_PHASE where it does not apply, as when the game is paused already. */
    async direct(gameId: string, direction: Direction): Promise<void> {
      await writer.execute(gameId, null, () => direction);
    },
  };
}
