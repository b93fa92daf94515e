import type { DealReport, FieldName, OwnStanding, Unranked } from '@papayoo/deal-sets';
import { Float, ID, Int, ObjectType } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { Always, describeEnum, Maybe } from '../describe';
import { CardScalar } from '../scalars';

export const FieldEnum = describeEnum<FieldName>('DealSetField', 'Who is compared with whom.', {
  PEOPLE: 'People, guests included, and the demo bots of a first start.',
  PROGRAMS: 'Program accounts.',
});

const UnrankedEnum = describeEnum<Unranked>('UnrankedReason', 'Why a result is not in the standings.', {
  VOIDED: 'A ruling voided the game.',
  RESTORED: 'The server was restored from a backup, which cut the game short.',
  LOOKED: 'The player was shown its cards, as a moderator, before finishing.',
  LATE: 'The game began after the close.',
});

@ObjectType('DealScore', { description: "An entrant's result on one deal." })
class DealScoreType {
  @Always(() => Int, 'As played.') points!: number;
  @Maybe(() => Float, 'Matchpoints, from 0 to 100. Null with nobody to compare with.') percent!: number | null;
}

@ObjectType('DealSetStanding', { description: "An entrant's result in a set." })
export class DealSetStandingType extends WithPlayer {
  @Always(() => ID, 'Their game.') gameId!: string;
  @Always(() => Int, 'The total of the deals that they played, as ruled.') points!: number;
  @Always(() => Int, 'The part of `points` that rulings added.') adjustment!: number;
  @Maybe(
    () => Float,
    'Matchpoints: the share of the other entrants beaten on each deal, a tie counting half, averaged. 0 to 100. An unplayed deal scores 0. Null with nobody to compare with.',
  )
  percent!: number | null;
  @Maybe(() => Int, 'From 1, counting guests who are not listed. Null for par, and if unranked.') rank!: number | null;
  @Maybe(() => UnrankedEnum, 'Why it has no rank.') unranked?: Unranked | null;
  @Always(() => [DealScoreType], 'The deals that they played, in order.') deals!: OwnStanding['deals'];
}

@ObjectType('PointsCount', { description: 'How many entrants took one number of points.' })
class PointsCountType {
  @Always(() => Int, 'As played.') points!: number;
  @Always(() => Int, 'How many.') count!: number;
}

@ObjectType('PassChoice', { description: 'An écart that entrants chose.' })
class PassChoiceType {
  @Always(() => [CardScalar], 'The cards passed.') cards!: string[];
  @Always(() => Int, 'How many chose it.') count!: number;
  @Always(() => Float, 'The mean of the points that they went on to take.') meanPoints!: number;
}

@ObjectType('DealReport', { description: 'What the entrants made of one deal.' })
export class DealReportType implements DealReport {
  @Always(() => Int, 'From 1. It is this round of each game.') number!: number;
  @Always(() => [PointsCountType], 'Fewest points first.') spread!: PointsCountType[];
  @Always(() => [PassChoiceType], 'The 20 commonest, commonest first.') passes!: PassChoiceType[];
}

@ObjectType('DealSetPlaying', { description: 'Someone whose game of a set is under way.' })
export class DealSetPlayingType extends WithPlayer {
  @Always(() => Int, 'The deal that they have reached, from 1.') deal!: number;
}
