import type { TableOrder, TournamentView } from '@papayoo/tournaments';
import { Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../context';
import { Given, Optional } from '../describe';
import { afterCommand, type CommandArgs, EntrantNumber, Target } from './arguments';
import { TableOrderEnum } from './enums';
import { TournamentType } from './types';

const WITH_POINTS =
  "True if each sat in the other's place from the start, so that the points written under one name are the other's. " +
  'False if they only change seats from now on. By default it is true in a sitting that has ended, and between two tables of which one has points.';

/** All of these are for organisers. */
@Resolver()
export class SittingResolver {
  @Mutation(() => TournamentType, {
    description: 'Draws the seating of the next sitting, to be looked at before it starts.',
  })
  drawSeating(@Ctx() context: Context, @Target() args: CommandArgs): Promise<TournamentView> {
    return afterCommand(context, args, ({ drawSeating }, command) => drawSeating(command));
  }

  @Mutation(() => TournamentType, {
    description: 'Starts the next sitting with all its tables, drawing its seating if need be.',
  })
  startSitting(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Optional('number', () => Int, 'The sitting that is meant. If it has started already, nothing happens.')
    number?: number | null,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ startSitting }, command) => startSitting(command, number ?? null));
  }

  @Mutation(() => TournamentType, {
    description: 'In person: moves on without waiting. Rounds that arrive later still count.',
  })
  endSitting(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Given('number', () => Int, "The sitting's number.") number: number,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ endSitting }, command) => endSitting(command, number));
  }

  @Mutation(() => TournamentType, {
    description: 'In person: seats the running sitting again among those present, while no round is written.',
  })
  reseatSitting(@Ctx() context: Context, @Target() args: CommandArgs): Promise<TournamentView> {
    return afterCommand(context, args, ({ reseatSitting }, command) => reseatSitting(command));
  }

  @Mutation(() => TournamentType, {
    description:
      'The sitting stays in the history, and counts for nothing. Later ones move up, and its unfinished games are abandoned.',
  })
  cancelSitting(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Given('number', () => Int, "The sitting's number.") number: number,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ cancelSitting }, command) => cancelSitting(command, number));
  }

  @Mutation(() => TournamentType, {
    description: 'Puts a cancelled sitting back in its place. Online, it must have ended before it was cancelled.',
  })
  restoreSitting(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Given('cancellation', () => Int, 'From `cancelledSittings`.') cancellation: number,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ restoreSitting }, command) => restoreSitting(command, cancellation));
  }

  @Mutation(() => TournamentType, {
    description: 'Swaps two people in the seating drawn or, in person, in a sitting. Swapping again takes it back.',
  })
  swapEntrants(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
    @EntrantNumber('other') other: number,
    @Optional('sitting', () => Int, 'By default the one under way, or else the seating drawn.') sitting?: number | null,
    @Optional('withPoints', () => Boolean, WITH_POINTS) withPoints?: boolean | null,
  ): Promise<TournamentView> {
    const how = { sitting: sitting ?? null, withPoints: withPoints ?? null };
    return afterCommand(context, args, ({ swap }, command) => swap(command, [entrant, other], how));
  }

  @Mutation(() => TournamentType, {
    description: 'In person: seats a late arrival, moves someone, or takes them out. Their points stay theirs.',
  })
  moveEntrant(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
    @Optional('table', () => Int, 'A table of the sitting under way. Null withdraws the entrant.')
    table?: number | null,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ move }, command) => move(command, entrant, table ?? null));
  }

  @Mutation(() => TournamentType, {
    description: 'Online: pauses a table, resumes it, ends it after its round, or sets it aside.',
  })
  orderTable(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Given('table', () => Int, 'A table of the sitting under way.') table: number,
    @Given('order', () => TableOrderEnum, 'What it is to do.') order: TableOrder,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ orderTable }, command) => orderTable(command, table, order));
  }

  @Mutation(() => TournamentType, {
    description:
      "Online: has a bot hold an entrant's seat, until they reclaim it. For someone who has not arrived, it comes when the wait ends.",
  })
  seatStandIn(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ seatStandIn }, command) => seatStandIn(command, entrant));
  }
}
