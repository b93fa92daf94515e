import type { Player } from '@papayoo/accounts';
import type { CsvStyle } from '@papayoo/guard/csv';
import {
  type CsvHeadings,
  type HistoryLine,
  MISSED_ROUND,
  type SeatingRule,
  TOURNAMENT_GREW,
  type TournamentStatus,
  type TournamentView,
} from '@papayoo/tournaments';
import { Ctx, ID, InputType, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { DependsOn } from '../answers/dependencies';
import { COMMAND_ID, First } from '../arguments';
import type { Context } from '../context';
import { Always, Maybe, Optional } from '../describe';
import { DateTimeScalar } from '../scalars';
import { SeatingRuleEnum, Headings, Style, TournamentStatusEnum } from './enums';
import {
  CancelledSittingType,
  EntrantType,
  PenaltyType,
  SittingType,
  TournamentChangeType,
  TournamentStandingType,
  TournamentTableType,
} from './parts';

/** These lists hold up to 200 entrants, where the cost of a query reckons on 8. */
const LONG = { complexity: 2000 };

@ObjectType('TournamentSummary', { description: 'A tournament, without its people.' })
@DependsOn(TOURNAMENT_GREW)
export class TournamentSummaryType {
  @Always(() => ID, 'Whoever knows it can read the tournament, and enter it.') id!: string;
  @Always(() => String, 'Empty once erased.') name!: string;
  @Always(() => DateTimeScalar, 'When it was created.') createdAt!: Date;
  @Always(() => TournamentStatusEnum, 'How far it has got.') status!: TournamentStatus;
  @Always(() => Boolean, 'Played with real cards, on score sheets.') inPerson!: boolean;
  @Always(
    () => Boolean,
    'Whether the caller organises its season or, with no season, created it. If no organiser is left, an admin does.',
  )
  canOrganise!: boolean;
}

@ObjectType('Tournament', { description: 'An evening of several sittings, online or in person.' })
export class TournamentType extends TournamentSummaryType {
  @Always(() => Int, 'The length of its stream.') seq!: number;
  @Always(() => Int, 'How many sittings are planned.') sittingCount!: number;
  @Always(() => Int, 'The size that tables are kept nearest to.') tableSize!: number;
  @Always(() => Int, 'Rounds at each table in a sitting.') rounds!: number;
  @Always(() => SeatingRuleEnum, 'How the next sitting is seated.') seating!: SeatingRule;
  @Always(() => Boolean, 'Whether all tables of a size get the same deals.') sameDeals!: boolean;
  @Always(() => Int, 'Online, the time for each move.') turnSeconds!: number;
  @Always(() => Int, 'Online, how long a table waits for its players.') arrivalSeconds!: number;
  @Always(
    () => [EntrantType],
    'In order of entry, with those who have left. A deleted one leaves a gap in the numbers.',
    LONG,
  )
  entrants!: EntrantType[];
  @Maybe(() => EntrantType, "The caller's own entry.") myEntrant!: EntrantType | null;
  @Always(() => [SittingType], 'Those that have started, and count.', LONG) sittings!: SittingType[];
  @Always(() => [CancelledSittingType], 'At most 12, oldest first.', LONG) cancelledSittings!: CancelledSittingType[];
  @Always(
    () => Boolean,
    'Whether an organiser has ended it with `changeTournament`, after which only organisers write on its sheets.',
  )
  final!: boolean;
  @Maybe(() => [TournamentTableType], 'The seating drawn for the next sitting, until someone comes or goes.', LONG)
  nextSeating!: TournamentTableType[] | null;
  @Always(() => [TournamentStandingType], 'Best first.', LONG) standings!: TournamentStandingType[];
  @Always(() => [PenaltyType], 'Oldest first.', LONG) penalties!: PenaltyType[];

  @Always(() => Int, "How far over par a missed round counts. A bot's worse result counts as it is.")
  missedRoundPoints(): number {
    return MISSED_ROUND;
  }

  @Always(() => PlayerType, 'Who created it.')
  async organiser(@Root() { organiserId }: TournamentView, @Ctx() { services }: Context): Promise<Player> {
    return services.accounts.player(organiserId);
  }

  @Always(
    () => String,
    'The standings for a spreadsheet. A name that it would compute starts with an apostrophe.',
    LONG,
  )
  standingsCsv(
    @Root() view: TournamentView,
    @Ctx() { services }: Context,
    @Style() style: CsvStyle,
    @Headings() headings: CsvHeadings,
  ): string {
    return services.tournaments.csvOf(view, { style, headings });
  }

  @Always(() => [TournamentChangeType], 'All that was done, newest first.', { complexity: 5000 })
  history(
    @Root() { id }: TournamentView,
    @Ctx() { services }: Context,
    @First(50) first: number,
    @Optional('after', () => Int, 'The seq of the last change already held.') after?: number | null,
  ): Promise<HistoryLine[]> {
    return services.tournaments.historyOf(id, first, after ?? null);
  }
}

@InputType('CreateTournamentInput', { description: "A new tournament's settings." })
export class CreateTournamentInput {
  @Always(() => String, 'Up to 80 characters.') name!: string;
  @Always(() => Int, 'From 1 to 12.') sittings!: number;
  @Always(() => Int, 'From 3 to 8.', { defaultValue: 4 }) tableSize!: number;
  @Always(() => Int, 'Rounds at each table in a sitting.', { defaultValue: 2 }) rounds!: number;
  @Always(() => Boolean, 'Played with real cards, on score sheets.', { defaultValue: false }) inPerson!: boolean;
  @Always(() => SeatingRuleEnum, 'How sittings are seated.', { defaultValue: 'MIXED' }) seating!: SeatingRule;
  @Always(
    () => Boolean,
    'Online: all tables of a size get the same deals, closed to outsiders until the sitting ends.',
    { defaultValue: false },
  )
  sameDeals!: boolean;
  @Always(() => Int, 'Online: the time for each move, from 5 to 600.', { defaultValue: 45 }) turnSeconds!: number;
  @Always(() => Int, 'Online: how long a table waits for its players, from 5 to 600.', { defaultValue: 60 })
  arrivalSeconds!: number;
  @Maybe(() => ID, 'A season that the caller organises.') seasonId?: string | null;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}
