import { type Caller, newId } from '@papayoo/accounts';
import { hasEnded, isPerson, seatOf } from '@papayoo/engine';
import { Refused } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import type { Sighted } from '../access';
import { seatHeldBy } from '../action';
import { type GameLog, stateAt } from '../log/game-log';
import type { Writer } from '../log/writer';
import type { Play } from '../play';
import { TABLE_CHANGED } from './presence';

export function createRematches({ prisma, hints }: Database, writer: Writer, play: Play) {
  const nextIdOf = async (gameId: string) =>
    (await prisma.rematch.findUnique({ where: { gameId } }))?.nextGameId ?? null;

  /** Everyone who asks gets the same new table: the first to ask hosts it, and the others then join it. */
  async function open(caller: Caller, from: Sighted): Promise<GameLog> {
    const { latest } = from;
    const gameId = from.log.id;
    seatHeldBy(latest, caller);
    if (!hasEnded(latest)) throw new Refused('WRONG_PHASE', 'This game is not over. Finish it first.');

    await prisma.rematch.createMany({ data: [{ gameId, nextGameId: newId() }], skipDuplicates: true });
    const nextGameId = (await nextIdOf(gameId)) ?? '';
    // Its seats are for the same people, so strangers are not shown it in the lobby.
    const friends = latest.setup.visibility === 'PUBLIC' && latest.seats.filter(isPerson).length > 1;
    // As dealt, since the players may have agreed to end that game early.
    const dealt = from.log.events.find(({ type }) => type === 'CardsDealt')?.seq ?? latest.seq;
    const options = { ...stateAt(from.log, dealt).setup, visibility: friends ? 'UNLISTED' : latest.setup.visibility };
    const next = await writer.open(nextGameId, null, () => play.tableDraft(nextGameId, caller, options));
    if (hasEnded(next.state)) {
      await prisma.rematch.updateMany({ where: { gameId, nextGameId }, data: { nextGameId: newId() } });
      return open(caller, from);
    }
    // Asking leads to the new table's invite code, which its host may have renewed to keep someone out.
    const shutOut = next.state.phase !== 'LOBBY' || next.state.removed.includes(caller.id);
    if (shutOut && next.state.setup.visibility === 'PRIVATE' && seatOf(next.state, caller.id) === null) {
      throw new Refused('FORBIDDEN', 'The rematch is private, and goes ahead without you. Open a table of your own.');
    }
    hints.send(TABLE_CHANGED, gameId);
    return next;
  }

  return { open, nextIdOf };
}
