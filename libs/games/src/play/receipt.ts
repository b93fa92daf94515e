import { seatOf } from '@papayoo/engine';
import { receiptStatement } from '@papayoo/proof';
import { stateAt, storedDataAt } from '../log/game-log';
import type { Committed } from '../log/writer';

/** What is signed for the player who caused an event. Like its hash, it covers the event as it was stored. */
export function statementOf({ log, entry: { event, hash } }: Committed, playerId: string): string {
  const { seq, type } = event;
  // The seat held as the command arrived, since leaving frees it and starting early may renumber it.
  const seat = seatOf(stateAt(log, seq - 1), playerId);
  const game = { gameId: log.id, commitment: log.state.setup.commitment };
  return receiptStatement(game, { seq, type, hash, data: storedDataAt(log, seq) }, seat);
}
