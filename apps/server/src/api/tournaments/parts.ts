import type { Player } from '@papayoo/accounts';
import type { Attendance, HistoryLine, TableProgress, TableView } from '@papayoo/tournaments';
import { Ctx, Float, ID, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { ReadEvery } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, Maybe } from '../describe';
import { DateTimeScalar } from '../scalars';
import { AttendanceEnum } from './enums';

@ObjectType('Entrant', { description: 'Someone in a tournament. In person they need no account.' })
export class EntrantType {
  @Always(() => ID, 'Unique among all tournaments.') id!: string;
  @Always(() => Int, 'From 1, in order of entry. Commands name an entrant by it.') number!: number;
  @Always(() => String, "As the organiser typed it, or else their account's. Empty once erased.") name!: string;
  @Maybe(() => PlayerType, 'Null for a name that nobody has claimed.') player!: Player | null;
  @Always(() => AttendanceEnum, 'Whether they get a seat at the next sitting.') attendance!: Attendance;
}

@ObjectType('TableProgress', { description: 'Where a running game stands. It tells nothing of cards or points.' })
@ReadEvery(5000)
class TableProgressType {
  @Always(() => Int, 'The round being played, or 0 while the table waits for its players.') round!: number;
  @Always(() => Int, 'The last round that will be played.') rounds!: number;
  @Always(() => Boolean, 'Whether an organiser has paused it.') paused!: boolean;
  @Always(
    () => [Int],
    'The seats that have not arrived, or that owe a move. With the same deals, only its players and organisers who cannot move on them are told.',
  )
  waitingFor!: number[];
  @Always(() => [Int], 'The seats that a bot is holding.') standIns!: number[];
  @Maybe(() => DateTimeScalar, 'While the table waits for its players: when bots take the empty seats.')
  arrivalDeadline!: Date | null;
}

@ObjectType('TournamentTable', { description: 'One table of a sitting.' })
export class TournamentTableType {
  @Always(() => Int, 'From 1.') number!: number;
  @Always(() => [EntrantType], 'Those who have a seat, in seat order.') entrants!: EntrantType[];
  @Always(() => [EntrantType], 'In person: those who played a round here, and have since left or moved.')
  formerEntrants!: EntrantType[];
  @Maybe(() => ID, 'Online, once every game of the sitting exists.') gameId!: string | null;
  @Maybe(() => ID, 'In person.') sheetId!: string | null;
  @Always(() => Int, 'The rounds that count so far. Online they count when the game ends.') roundsPlayed!: number;
  @Maybe(() => [Int], 'In seat order, as ruled. With the same deals, null until the sitting ends.') totals!:
    number[] | null;
  @Always(() => [Int], 'The seats that a bot or the clock mostly played, in some round.') absentSeats!: number[];
  @Always(() => Boolean, 'Whether its game has ended.') over!: boolean;
  @Always(() => Boolean, 'Whether a round of its sheet stands written in two ways, or for someone who had no seat.')
  contested!: boolean;
  @Always(() => Boolean, 'Whether a moderator has voided its game, or it was set aside.') voided!: boolean;

  @Always(() => Boolean, 'Online: its game’s log is damaged, and gave no result. Order it `SET_ASIDE` to go on.', {
    complexity: 100,
  })
  async damaged(@Root() { gameId, over, setAside }: TableView, @Ctx() { services }: Context): Promise<boolean> {
    return gameId === null || over ? setAside : services.tournaments.isDamaged(gameId);
  }

  @Maybe(() => String, 'Lets anyone write on its sheet. Shown to its players and to organisers.', { complexity: 20 })
  async sheetKey(@Root() { ownSheetId }: TableView, @Ctx() { services }: Context): Promise<string | null> {
    return ownSheetId && services.tournaments.sheetKeyOf(ownSheetId);
  }

  @Maybe(() => TableProgressType, 'Online, while its game waits for its players or is being played.', {
    complexity: 100,
  })
  async progress(
    @Root() { gameId, over, canOrganise }: TableView,
    @Ctx() { services, caller }: Context,
  ): Promise<TableProgress | null> {
    return gameId === null || over ? null : services.tournaments.progressOf(gameId, caller, canOrganise);
  }
}

@ObjectType('Sitting', { description: 'Everyone present is seated, and each table plays one game.' })
export class SittingType {
  @Always(() => Int, 'From 1.') number!: number;
  @Always(() => Boolean, 'Whether every table has finished, or the organiser has moved on.') ended!: boolean;
  @Always(() => [TournamentTableType], 'The largest first.') tables!: TournamentTableType[];
}

@ObjectType('CancelledSitting', { description: 'A sitting that counts for nothing, with the number that it had.' })
export class CancelledSittingType extends SittingType {
  @Always(() => Int, 'From 1, in order of cancellation. `restoreSitting` takes it.') cancellation!: number;
}

@ObjectType()
export abstract class RankedType {
  @Always(() => Int, 'From 1. Ties go to fewer rounds missed, then to more tables won, and are otherwise shared.')
  rank!: number;
  @Maybe(() => Float, 'Points taken minus par, a round. Lower is better. Null until they have played a round.')
  againstPar!: number | null;
  @Always(() => Int, 'Taken in the rounds that they played, as ruled.') points!: number;
  @Always(() => Int, 'By themselves.') roundsPlayed!: number;
  @Always(() => Int, 'With no seat, or with a bot in it.') roundsMissed!: number;
  @Always(() => Int, 'Finished games in which they had the lowest total, and missed no round.') tablesWon!: number;
  @Always(() => Int, 'Added by organisers.') penaltyPoints!: number;
}

@ObjectType('TournamentStanding', { description: "One line of a tournament's standings." })
export class TournamentStandingType extends RankedType {
  @Always(() => EntrantType, 'Whose it is.') entrant!: EntrantType;
  @Always(() => Boolean, 'An organiser removed them, so they rank after everyone else.') removed!: boolean;
  @Always(() => [Float], 'Against par a round in each sitting. Null where nothing counts.', { nullable: 'items' })
  bySitting!: (number | null)[];
}

@ObjectType('Penalty', { description: "Points that an organiser added to an entrant's total." })
export class PenaltyType {
  @Always(() => Int, 'From 1.') number!: number;
  @Always(() => EntrantType, 'Who got it.') entrant!: EntrantType;
  @Always(() => Int, 'From 1 to 1000.') points!: number;
  @Maybe(() => String, 'Null once erased.') reason!: string | null;
  @Always(() => Boolean, 'A lifted penalty no longer counts.') lifted!: boolean;
}

@ObjectType('TournamentChange', { description: "One event of a tournament's append-only stream." })
export class TournamentChangeType {
  @Always(() => Int, 'From 1, with no gap.') seq!: number;
  @Always(() => DateTimeScalar, 'When it happened.') at!: Date;
  @Always(() => String, 'Such as SittingStarted or PenaltyGiven.') type!: string;
  @Maybe(() => Int, 'The sitting that it concerns.') sitting!: number | null;
  @Maybe(() => Int, 'The table that it concerns.') table!: number | null;
  @Always(() => [Int], 'The numbers of the entrants that it concerns.') entrants!: number[];
  @Maybe(() => String, 'A TableOrder or an EntrantAttendance.') detail!: string | null;

  @Maybe(() => PlayerType, 'Null for the server, and for a writer with no account.')
  async author(@Root() { authorId }: HistoryLine, @Ctx() { services }: Context): Promise<Player | null> {
    return authorId === null ? null : services.accounts.player(authorId);
  }
}
