import type { Accounts } from '@papayoo/accounts';
import { hasEnded } from '@papayoo/engine';
import { makeEvidence } from '@papayoo/proof';
import { makeRecord, type StepComment } from '@papayoo/record';
import type { Deals } from '../access/deals';
import type { EventTable } from '../log/event-table';
import type { GameView } from '../access/view';

export function createExporting(accounts: Pick<Accounts, 'player'>, table: EventTable, deals: Deals) {
  const playersOf = ({ latest }: GameView) =>
    Promise.all(latest.seats.flatMap(({ playerId }) => playerId ?? []).map(async (id) => accounts.player(id)));

  return {
    /** Null if no round was ever dealt. `notes` are on the whole game, and `comments` on its steps. */
    async recordOf(view: GameView, notes: readonly string[], comments: readonly StepComment[]): Promise<string | null> {
      if (view.latest.round === 0) return null;
      const names = (await playersOf(view)).map(({ name }) => name);
      return makeRecord(view.events(), names, notes, comments);
    },

    /** Null until the game has ended. */
    async evidenceOf(view: GameView): Promise<string | null> {
      const { id: gameId, latest } = view;
      // Hashes cover whole events, so none can be filtered. The filter hides nothing of a game that has ended.
      if (!hasEnded(latest)) return null;
      // The seal is given as it was stored. Signing here would sign whatever the database now holds.
      const { events, seal } = await table.readStored(gameId);
      const setSecret = (await deals.isReleased(latest.setup)) ? await deals.secretOf(latest.setup) : null;
      const unprovedNames = Object.fromEntries((await playersOf(view)).map(({ id, name }) => [id, name]));
      return makeEvidence({ gameId, seal, setSecret, unprovedNames, events });
    },
  };
}
