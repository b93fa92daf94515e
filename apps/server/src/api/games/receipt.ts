import type { Acted, Action } from '@papayoo/games';
import { Ctx, ID, Int, ObjectType, Root } from 'type-graphql';
import { activePlayer, type Context } from '../context';
import { Always, Maybe } from '../describe';

export interface ReceiptNode extends Pick<Acted, 'gameId' | 'seq' | 'hash'> {
  readonly keyId: string;
  readonly acted: Acted;
}

@ObjectType('Receipt', { description: 'Given only once the event is committed.', simpleResolvers: true })
export class ReceiptType {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => Int, "Of the event that records the caller's move.") seq!: number;
  @Always(() => String, "That event's hash.") hash!: string;
  @Maybe(() => String, 'Names the key that signs. `signingKeys` has its public half.') keyId!: string;

  @Maybe(() => String, 'Canonical JSON of the game, its commitment, the seq, the hash, the seat and the move itself.')
  statement(@Root() receipt: ReceiptNode): string {
    return receipt.acted.statement();
  }

  @Maybe(() => String, 'Ed25519, over the statement, in hex. It is made only when selected.')
  signature(@Root() receipt: ReceiptNode, @Ctx() { services }: Context): string {
    return services.keyring.signer.sign(receipt.acted.statement());
  }
}

export function receiptFor({ services }: Context, acted: Acted): ReceiptNode {
  return { gameId: acted.gameId, seq: acted.seq, hash: acted.hash, keyId: services.keyring.signer.keyId, acted };
}

/** Runs the caller's command, and answers once it is committed. */
export async function act(
  context: Context,
  gameId: string,
  action: Action,
  commandId?: string | null,
): Promise<ReceiptNode> {
  return receiptFor(
    context,
    await context.services.games.act(activePlayer(context), gameId, action, commandId ?? null),
  );
}
