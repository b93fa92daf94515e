import type { TableOrder, TournamentView } from '@papayoo/tournaments';
import { Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../context';
import { Given, Optional } from '../describe';
import { afterCommand, type CommandArgs, EntrantNumber, Target } from './arguments';
import { TableOrderEnum } from './enums';
import { TournamentType } from './types';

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
    description: 'Swaps two people in the seating drawn or, in person, at tables whose sheets are blank.',
  })
  swapEntrants(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
    @EntrantNumber('other') other: number,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ swap }, command) => swap(command, [entrant, other]));
  }

  @Mutation(() => TournamentType, {
    description: 'In person, while the sheets are blank: seats a late arrival, or takes a no-show out.',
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

  @Mutation(() => TournamentType, { description: "Online: has a bot hold an entrant's seat, until they reclaim it." })
  seatStandIn(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ seatStandIn }, command) => seatStandIn(command, entrant));
  }
}
