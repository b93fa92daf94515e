import type { Signal } from '@papayoo/deal-sets';
import { Refused, sliceOf } from '@papayoo/guard';
import { Ctx, Float, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { ReadOnce } from '../answers/dependencies';
import { AfterId, First } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Always } from '../describe';

@ObjectType('DealSetSignal', {
  description: 'Someone who keeps beating an expert that knew what they knew. It is a reason to look, and no proof.',
})
class DealSetSignalType extends WithPlayer {
  @Always(() => Int, 'How many ranked daily deals they played in the last 30 days.') deals!: number;
  @Always(() => Float, 'Points a deal fewer than par.') gain!: number;
  @Always(() => Float, 'That gain over its standard error.') standardErrors!: number;
  @Always(() => ID, 'The game with the deal on which they beat par by most.') gameId!: string;
}

@Resolver()
export class DealSetSignalResolver {
  @Query(() => [DealSetSignalType], {
    complexity: 50_000,
    description: 'For a moderator. Strongest first.',
  })
  @ReadOnce()
  async dealSetSignals(
    @Ctx() context: Context,
    @First(50) first: number,
    @AfterId('player') after?: string | null,
  ): Promise<Signal[]> {
    const { id, role, scopes } = activePlayer(context);
    if (role === 'PLAYER')
      throw new Refused('FORBIDDEN', 'Only a moderator may see these signals.', { reason: 'ROLE_NEEDED' });
    if (!scopes.includes('MODERATE')) {
      throw new Refused('FORBIDDEN', 'This token lacks the MODERATE scope.', {
        reason: 'SCOPE_NEEDED',
        scope: 'MODERATE',
      });
    }
    await context.services.rates.take('inquiries', id);
    const signals = (await context.services.dealSets.signals()).filter(({ playerId }) => playerId !== id);
    return sliceOf(signals, ({ playerId }) => playerId, { first, after });
  }
}
