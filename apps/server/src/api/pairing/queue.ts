import {
  BOTS_AFTER_MS,
  ENTROPY_SECONDS,
  GONE_AFTER_MS,
  QUEUE_CHANGED,
  TABLE_OPTIONS,
  type Ticket,
  type TicketStatus,
} from '@papayoo/pairing';
import { Ctx, ID, Int, Mutation, ObjectType, Query, Resolver, Root, Subscription } from 'type-graphql';
import { DependsOnAny, ReadEvery } from '../answers/dependencies';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, describeEnum, Given, Maybe, Optional } from '../describe';
import { DateTimeScalar } from '../scalars';

const StatusEnum = describeEnum<TicketStatus>('QueueStatus', 'Where a place in the queue stands.', {
  WAITING: 'No table has been found yet.',
  SEATED: `Call \`addEntropy\` within ${ENTROPY_SECONDS} s, or lose the place. If another does not, it is WAITING again.`,
  STARTED: 'The cards have been dealt.',
});

@ObjectType('QueueTicket', { description: "The caller's place in the queue of Play now." })
class TicketType implements Ticket {
  @Always(() => StatusEnum, 'Where it stands.') status!: TicketStatus;
  @Maybe(() => Int, 'The size of table that was asked for. Null for any.') seatCount!: number | null;
  @Always(() => Boolean, 'Whether a rated game was asked for.') rated!: boolean;
  @Always(() => DateTimeScalar, 'Since when it has waited.') joinedAt!: Date;
  @Always(() => Boolean, `It has waited ${BOTS_AFTER_MS / 1000} s, so \`startWithBots\` is allowed.`)
  botsOffered!: boolean;
  @Always(() => Int, 'How many others are waiting for such a game.') othersWaiting!: number;
  @Maybe(() => ID, 'Null while it is WAITING.') gameId!: string | null;
}

@Resolver()
export class QueueResolver {
  @Mutation(() => TicketType, {
    nullable: true,
    description: [
      `Queues for a game of ${TABLE_OPTIONS.rounds} rounds with a ${TABLE_OPTIONS.turnSeconds} s clock. Programs meet only programs.`,
      `Follow \`queueTicket\`, or ask \`myQueueTicket\` every 2 s: a ticket that is not read for ${GONE_AFTER_MS / 1000} s is dropped.`,
      'Asking for the same again keeps the place.',
    ].join('\n'),
  })
  async joinQueue(
    @Ctx() context: Context,
    @Given('rated', () => Boolean, 'Needs a handle.', { defaultValue: false }) rated: boolean,
    @Optional('seatCount', () => Int, 'From 3 to 8. By default, any.') seatCount?: number | null,
  ): Promise<Ticket | null> {
    const caller = activePlayer(context);
    await context.services.rates.take('newGames', caller.id);
    return context.services.pairing.join(caller, seatCount ?? null, rated);
  }

  @Mutation(() => TicketType, {
    nullable: true,
    description:
      'Starts with whoever is waiting for such a game, whatever their rating, and fills up with bots. The ticket is then SEATED, and names the game.',
  })
  startWithBots(@Ctx() context: Context): Promise<Ticket | null> {
    return context.services.pairing.takeBots(activePlayer(context));
  }

  @Mutation(() => TicketType, {
    nullable: true,
    description: 'Returns null, or the ticket if a table has just been found: add no entropy, and it is given up.',
  })
  leaveQueue(@Ctx() context: Context): Promise<Ticket | null> {
    return context.services.pairing.leave(signedIn(context).id);
  }

  @Query(() => TicketType, { nullable: true, description: 'Null if the caller is not in the queue.' })
  myQueueTicket(@Ctx() context: Context): Promise<Ticket | null> {
    return context.services.pairing.read(signedIn(context).id);
  }

  @Query(() => Int, { description: 'How many people, other than the caller, are waiting for a table.' })
  @DependsOnAny(QUEUE_CHANGED)
  @ReadEvery(GONE_AFTER_MS)
  playersWaiting(@Ctx() context: Context): Promise<number> {
    return context.services.pairing.countWaiting(context.caller?.id ?? null);
  }

  @Subscription(() => TicketType, {
    nullable: true,
    description: "The caller's ticket now, and whenever it changes. While it is open, the ticket keeps its place.",
    subscribe: ({ context }: { context: Context }) => context.services.pairing.follow(signedIn(context)),
  })
  queueTicket(@Root() { ticket }: { ticket: Ticket | null }): Ticket | null {
    return ticket;
  }
}
