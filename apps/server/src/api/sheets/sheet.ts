import { retryKeyFor } from '@papayoo/games';
import { badInput, Refused } from '@papayoo/guard';
import type { SheetView, SheetVisit } from '@papayoo/sheets';
import { Args, ArgsType, Ctx, ID, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { COMMAND_ID } from '../arguments';
import { type Context, countedSender } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { END_AT_POINTS, ROUNDS, ScoreSheetType, ShareScoreSheetInput } from './types';

const KEY = "A tournament sheet's key, for a writer who is neither at its table nor the organiser.";

@ArgsType()
class ReadArgs {
  @Always(() => ID, "The sheet's id.") id!: string;
  @Maybe(() => String, KEY) key?: string | null;
}

@ArgsType()
class WriteArgs {
  @Always(() => ID, "The sheet's id.") sheetId!: string;
  @Maybe(() => String, KEY) key?: string | null;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
  @Maybe(() => ID, "In place of commandId, the entry's own id: 16 to 64 letters, digits, - or _.") entryId?:
    string | null;
}

@ArgsType()
class LineArgs extends WriteArgs {
  @Always(() => Int, 'From 1, with no gap. When a round is cancelled, the later ones move up.') round!: number;
  @Maybe(() => Int, "The round's line, which no cancellation moves. With it, `round` is only a label.")
  line?: number | null;
  @Maybe(() => [ID], 'The entries that the writer had seen. Any other then stays on that line.')
  replaces?: string[] | null;
}

/** The log holds no free text, and an id that is short could be guessed. */
export function checkId(field: string, id: string): string {
  if (/^[\w-]{16,64}$/.test(id)) return id;
  throw badInput(field, `${field} must be 16 to 64 letters, digits, - or _.`);
}

function entryIdOf({ caller, services }: Context, { sheetId, entryId, commandId }: WriteArgs): string {
  if (entryId != null) return checkId('entryId', entryId);
  return retryKeyFor(caller ?? { commandKey: '' }, sheetId, commandId ?? null, null)?.command ?? services.random.id();
}

const lineRequestOf = (context: Context, args: LineArgs) => ({
  id: entryIdOf(context, args),
  round: args.round,
  line: args.line ?? null,
  replaces: args.replaces ?? null,
});

const reading = ({ caller }: Context, { id, key }: ReadArgs): SheetVisit => ({ sheetId: id, caller, key: key ?? null });

async function writing(context: Context, { sheetId, key }: WriteArgs): Promise<SheetVisit> {
  await context.services.rates.take('sheetEntries', countedSender(context));
  return { sheetId, caller: context.caller, key: key ?? null };
}

@Resolver()
export class SheetResolver {
  @Query(() => ScoreSheetType, { nullable: true, description: 'A shared score sheet. It needs no account.' })
  scoreSheet(@Ctx() context: Context, @Args(() => ReadArgs) args: ReadArgs): Promise<SheetView | null> {
    return context.services.sheets.find(reading(context, args));
  }

  @Subscription(() => ScoreSheetType, {
    description: 'A score sheet now, and after each change.',
    subscribe: ({ context, args }: { context: Context; args: ReadArgs }) =>
      context.services.sheets.follow(reading(context, args)),
  })
  scoreSheetChanged(@Root() sheet: SheetView, @Args(() => ReadArgs) _args: ReadArgs): SheetView {
    return sheet;
  }

  @Mutation(() => ScoreSheetType, {
    description: 'Puts a score sheet on the server. Whoever has its id can write on it.',
  })
  async shareScoreSheet(
    @Ctx() context: Context,
    @Given('input', () => ShareScoreSheetInput, 'The players and the rules.') input: ShareScoreSheetInput,
  ): Promise<SheetView> {
    const { accounts, rates, sheets } = context.services;
    const { names, rounds = null, endAtPoints = null, passing, eightSeatDeck, firstDealer } = input;
    if (!context.caller && (await accounts.admission.current()) !== 'ANYONE') {
      throw new Refused('FORBIDDEN', 'This server is by invitation. Sign in to share a sheet.', {
        reason: 'INVITATION_NEEDED',
      });
    }
    await rates.take('newSheets', countedSender(context));
    const visit = await writing(context, { sheetId: checkId('id', input.id ?? context.services.random.id()) });
    return sheets.share(
      visit,
      { seatCount: names.length, rounds, endAtPoints, passing, eightSeatDeck, firstDealer },
      names,
    );
  }

  @Mutation(() => ScoreSheetType, {
    description: 'Writes one round of a sheet. Writing it again corrects it, and writing a cancelled line restores it.',
  })
  async recordRound(
    @Ctx() context: Context,
    @Args(() => LineArgs) args: LineArgs,
    @Given('points', () => [Int], "Each player's points. They make 250, or 210 without the 7s.") points: number[],
    @Optional('columns', () => [Int], 'Whose points they are. By default they follow the order of `names`.')
    columns?: number[] | null,
  ): Promise<SheetView> {
    const request = { ...lineRequestOf(context, args), points, columns: columns ?? null };
    return context.services.sheets.recordRound(await writing(context, args), request);
  }

  @Mutation(() => ScoreSheetType, {
    description: "The round stays in the sheet's history, and counts for nothing. The later rounds move up.",
  })
  async cancelRound(@Ctx() context: Context, @Args(() => LineArgs) args: LineArgs): Promise<SheetView> {
    return context.services.sheets.cancelRound(await writing(context, args), lineRequestOf(context, args));
  }

  @Mutation(() => ScoreSheetType, { description: "Changes when a sheet's game ends, to stop early or to play on." })
  async changeSheetEnd(
    @Ctx() context: Context,
    @Args(() => WriteArgs) args: WriteArgs,
    @Optional('rounds', () => Int, ROUNDS) rounds?: number | null,
    @Optional('endAtPoints', () => Int, END_AT_POINTS) endAtPoints?: number | null,
  ): Promise<SheetView> {
    const end = { rounds: rounds ?? null, endAtPoints: endAtPoints ?? null };
    return context.services.sheets.changeEnd(await writing(context, args), entryIdOf(context, args), end);
  }

  @Mutation(() => ScoreSheetType, { description: 'Changes or erases the names on a sheet, outside a tournament.' })
  async renameSheetPlayers(
    @Ctx() context: Context,
    @Given('sheetId', () => ID, "The sheet's id.") sheetId: string,
    @Given('names', () => [String], 'In seat order. An empty one erases that name.') names: string[],
  ): Promise<SheetView> {
    return context.services.sheets.rename(await writing(context, { sheetId }), names);
  }
}
