import type { Attendance, EntrantView, LineOutcome, ListedName, TournamentView } from '@papayoo/tournaments';
import { Ctx, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { activePlayer, type Context } from '../context';
import { Always, Given, Optional } from '../describe';
import { afterCommand, type CommandArgs, commandOf, EntrantNumber, Target } from './arguments';
import { AttendanceEnum, LineOutcomeEnum } from './enums';
import { EntrantType } from './parts';
import { TournamentType } from './types';

@ObjectType('ListedName', { description: 'A name in a pasted list, or a line that is left out.' })
class ListedNameType {
  @Always(() => Int, 'From 1.') line!: number;
  @Always(() => String, 'The name, or the line.') text!: string;
  @Always(() => LineOutcomeEnum, 'What was made of it.') outcome!: LineOutcome;
  @Always(() => [String], 'Its row of the table or, with `across`, its one cell.') cells!: string[];
  @Always(() => [Int], 'The cells of its row that were read, from 1. With `CHOOSE_COLUMNS` they are only a proposal.')
  columns!: number[];
  @Always(() => Boolean, 'Whether each cell was taken for a person.') across!: boolean;
}

async function add(context: Context, args: CommandArgs, names: readonly string[]): Promise<EntrantView[]> {
  const { tournaments } = context.services;
  const numbers = await tournaments.addEntrants(commandOf(context, args), names);
  return (await tournaments.read(args.tournamentId, context.caller)).entrants.filter(({ number }) =>
    numbers.includes(number),
  );
}

@Resolver()
export class EntrantResolver {
  @Mutation(() => TournamentType, {
    description: 'Enters the caller, or brings them back. A late arrival is seated at the next sitting.',
  })
  joinTournament(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Optional('entrant', () => Int, 'In person: the number of a name that the organiser entered, to claim it.')
    entrant?: number | null,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ join }, command) => join(command, entrant ?? null));
  }

  @Mutation(() => TournamentType, {
    description: 'Takes the caller out of the sittings to come and, in person, from their table.',
  })
  withdrawFromTournament(@Ctx() context: Context, @Target() args: CommandArgs): Promise<TournamentView> {
    return afterCommand(context, args, ({ withdraw }, command) => withdraw(command));
  }

  @Query(() => [ListedNameType], {
    complexity: 20_000,
    description: 'For an organiser: reads a list of names, as typed or copied from a spreadsheet. It enters nobody.',
  })
  readNameList(
    @Ctx() context: Context,
    @Given('tournamentId', () => ID, "The tournament's id.") tournamentId: string,
    @Given('text', () => String, 'Up to 50,000 characters, 1,000 rows and 250 columns.') text: string,
    @Optional('columns', () => [Int], 'The cells that make a name, counted from 1, in the order of the name.')
    columns?: number[] | null,
    @Optional('across', () => Boolean, 'Whether each cell is a person, as in names typed across one line.')
    across?: boolean | null,
  ): Promise<ListedName[]> {
    return context.services.tournaments.readNames(tournamentId, activePlayer(context), text, { columns, across });
  }

  @Mutation(() => EntrantType, { description: 'The organiser enters someone by name, for play in person.' })
  async addEntrant(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Given('name', () => String, 'Up to 40 characters.') name: string,
  ): Promise<EntrantView | undefined> {
    return (await add(context, args, [name]))[0];
  }

  @Mutation(() => [EntrantType], { description: 'The organiser enters several people by name, all or none.' })
  addEntrants(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Given('names', () => [String], 'Each up to 40 characters.') names: string[],
  ): Promise<EntrantView[]> {
    return add(context, args, names);
  }

  @Mutation(() => TournamentType, { description: 'The organiser corrects or erases the name of an entrant in person.' })
  renameEntrant(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
    @Optional('name', () => String, 'Null erases the typed name, and the reasons for their penalties.')
    name?: string | null,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ renameEntrant }, command) => renameEntrant(command, entrant, name ?? null));
  }

  @Mutation(() => TournamentType, {
    description: 'The organiser frees a name from the account that claimed it, in person.',
  })
  releaseEntrant(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ release }, command) => release(command, entrant));
  }

  @Mutation(() => TournamentType, {
    description:
      'The organiser says whether an entrant is here. In person they leave their table or go back to it, and online a bot takes the seat of one who has gone.',
  })
  setAttendance(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
    @Given('attendance', () => AttendanceEnum, 'Whether they are to have a seat.') attendance: Attendance,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ setAttendance }, command) => setAttendance(command, entrant, attendance));
  }

  @Mutation(() => TournamentType, {
    description: 'The organiser deletes someone who was entered by mistake, and has not played. Their name is erased.',
  })
  deleteEntrant(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ deleteEntrant }, command) => deleteEntrant(command, entrant));
  }

  @Mutation(() => TournamentType, { description: "The organiser adds points to an entrant's total." })
  givePenalty(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @EntrantNumber() entrant: number,
    @Given('points', () => Int, 'From 1 to 1000.') points: number,
    @Given('reason', () => String, 'Shown to everyone. Up to 200 characters.') reason: string,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ givePenalty }, command) => givePenalty(command, entrant, points, reason));
  }

  @Mutation(() => TournamentType, { description: 'The organiser lifts a penalty. It stays listed.' })
  liftPenalty(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Given('penalty', () => Int, "The penalty's number.") penalty: number,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ liftPenalty }, command) => liftPenalty(command, penalty));
  }
}
