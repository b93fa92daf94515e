import { seatOf } from '@papayoo/engine';
import { type Action, type Committed, stateAt } from '@papayoo/games';
import { EVENT_VERSION, receiptStatement } from '@papayoo/proof';
import { Ctx, ID, Int, ObjectType, Root } from 'type-graphql';
import { activePlayer, type Context } from '../context';
import { Always, Maybe } from '../describe';

export interface ReceiptNode {
  readonly gameId: string;
  readonly seq: number;
  readonly hash: string;
  readonly keyId: string;
  readonly playerId: string;
  readonly committed: Committed;
}

function statementOf({ committed: { log, entry }, playerId }: ReceiptNode): string {
  const { seq, type, at, actor, ...data } = entry.event;
  const envelope = { seq, type, version: EVENT_VERSION, at, actor, data, command: entry.command, hash: entry.hash };
  // The seat held as the command arrived, since leaving frees it and starting early may renumber it.
  const seat = seatOf(stateAt(log, seq - 1), playerId);
  return receiptStatement({ gameId: log.id, commitment: log.state.setup.commitment }, envelope, seat);
}

@ObjectType('Receipt', { description: 'Given only once the event is committed.', simpleResolvers: true })
export class ReceiptType {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => Int, "Of the event that records the caller's move.") seq!: number;
  @Always(() => String, "That event's hash.") hash!: string;
  @Maybe(() => String, 'Names the key that signs. `signingKeys` has its public half.') keyId!: string;

  @Maybe(() => String, 'Canonical JSON of the game, its commitment, the seq, the hash, the seat and the move itself.')
  statement(@Root() receipt: ReceiptNode): string {
    return statementOf(receipt);
  }

  @Maybe(() => String, 'Ed25519, over the statement, in hex. It is made only when selected.')
  signature(@Root() receipt: ReceiptNode, @Ctx() { services }: Context): string {
    return services.keyring.signer.sign(statementOf(receipt));
  }
}

/** Runs the caller's command, and answers once it is committed. */
export async function act(
  context: Context,
  gameId: string,
  action: Action,
  commandId?: string | null,
): Promise<ReceiptNode> {
  const { games, keyring } = context.services;
  const caller = activePlayer(context);
  const committed = await games.act(caller, gameId, action, commandId ?? null);
  const { event, hash } = committed.entry;
  return { gameId, seq: event.seq, hash, keyId: keyring.signer.keyId, playerId: caller.id, committed };
}
