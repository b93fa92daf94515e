import type { Card } from '@papayoo/engine';
import type * as Moderation from '@papayoo/moderation';
import { Ctx, Float, ID, Int, ObjectType, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { PlayerType } from '../accounts/types';
import type { Context } from '../context';
import { Always, describeEnum, Maybe } from '../describe';
import { CardScalar } from '../scalars';

export const FindingEnum = describeEnum<Moderation.Verdict>('Finding', 'How a check ends.', {
  FOUND: 'What was looked for is there.',
  NOT_FOUND: 'There was enough play for it to show, and it did not.',
  CANNOT_TELL: 'There is too little play to say either way. It clears nobody.',
});

const LuckCodeEnum = describeEnum<Moderation.LuckCode>('LuckCode', 'Something that chance alone decides.', {
  PAYOOS_DEALT: 'Payoo cards in the hands as dealt.',
  HIGH_PAYOOS_DEALT: 'Payoos from 11 to 20 in the hands as dealt.',
  HIGH_CARDS_DEALT: 'Classic 8s, 9s and 10s in the hands as dealt.',
  SEVENS_DEALT: 'Classic 7s in the hands as dealt.',
  PAPAYOO_HELD: 'Rolls that named a 7 which the player held, against how many 7s they held at each roll.',
  ROLLED_SPADES: 'Rolls of spades.',
  ROLLED_HEARTS: 'Rolls of hearts.',
  ROLLED_DIAMONDS: 'Rolls of diamonds.',
  ROLLED_CLUBS: 'Rolls of clubs.',
});

@ObjectType('LuckCount', { description: 'One count, against the exact odds of fair deals and rolls.' })
class LuckCountType implements Moderation.LuckCount {
  @Always(() => LuckCodeEnum, 'What is counted.') code!: Moderation.LuckCode;
  @Always(() => Int, 'The sample size.') rounds!: number;
  @Always(() => Int, 'The count.') observed!: number;
  @Always(() => Float, 'What chance gives on average.') expected!: number;
  @Always(() => Int, 'Chance gives from `low` to `high` at least 95 times in 100.') low!: number;
  @Always(() => Int, 'See `low`.') high!: number;
  @Always(() => Float, 'Two-sided: how often chance gives a count this far out.') pValue!: number;
  @Always(() => Boolean, '`pValue` is below 1% divided by the number of counts.') unusual!: boolean;
}

@ObjectType('LuckReport', { description: "A player's deals and rolls, against what chance predicts." })
export class LuckReportType extends WithPlayer {
  @Always(() => Int, 'The games read: the latest 100 at most.') games!: number;
  @Always(() => Int, 'Their scored rounds.') rounds!: number;
  @Always(() => [LuckCountType], 'Every count, in a fixed order.') counts!: Moderation.LuckCount[];
  @Always(() => Boolean, 'Some count is unusual, as it is for at most 1 fair history in 100.') unusual!: boolean;
  @Always(() => FindingEnum, 'NOT_FOUND needs `roundsToClear` rounds.') verdict!: Moderation.Verdict;
  @Always(() => Int, 'From so many rounds, one Payoo too many in each hand would show 9 times in 10.')
  roundsToClear!: number;
}

const SignalCodeEnum = describeEnum<Moderation.SignalCode>('SignalCode', 'A way to be kind to another player.', {
  POINTS_SPARED: 'Unable to follow suit while they are winning the trick: throwing few points rather than many.',
  TRICKS_TAKEN_OVER: 'Able to duck under them in a trick that holds points: playing higher instead.',
  KIND_ECARTS: 'Passing them low cards rather than high ones and 7s.',
});

@ObjectType('SignalSample', { description: 'Some moves at which a player had the choice.' })
class SampleType implements Moderation.Sample {
  @Always(() => Int, 'The sample size.') chances!: number;
  @Always(() => Int, 'How many of them were favours: moves of kindness 0.75 or more.') favours!: number;
  @Maybe(() => Float, 'The mean, from 0 for the harshest choice to 1 for the kindest. Null with no chance.')
  kindness!: number | null;
}

@ObjectType('SignalPlay', { description: 'A move that was kind to the partner.' })
class SignalPlayType {
  @Always(() => SignalCodeEnum, 'The kind of favour.') code!: Moderation.SignalCode;
  @Always(() => ID, 'The game.') gameId!: string;
  @Always(() => Int, "The move's seq.") seq!: number;
  @Always(() => Int, 'Its round.') round!: number;
  @Always(() => Int, 'The seat that made it.') seat!: number;
  @Always(() => [CardScalar], 'The card, or the écart.') cards!: Card[];
  @Always(() => Float, 'From 0 for the harshest choice to 1 for the kindest.') kindness!: number;
  @Always(() => [CardScalar], 'The harshest move that was allowed.') harshest!: Card[];
  @Maybe(() => Int, 'The points that it kept from the partner, against the harshest. Null for an écart.')
  pointsSpared!: number | null;
  @Always(() => Boolean, 'Whether a bot that plays only for itself does this favour too.') suitsSelf!: boolean;

  @Always(() => PlayerType, 'Who gained by it.')
  receiver(@Root() { receiverId }: Moderation.Chance, @Ctx() { services }: Context) {
    return services.accounts.player(receiverId);
  }

  @Always(() => PlayerType, 'Who made it.')
  player(@Root() { giverId }: Moderation.Chance, @Ctx() { services }: Context) {
    return services.accounts.player(giverId);
  }
}

@ObjectType('Signal', { description: 'How the two treat each other in one respect, against how they treat the rest.' })
class SignalType {
  @Always(() => SignalCodeEnum, 'In what respect.') code!: Moderation.SignalCode;
  @Always(() => SampleType, 'Their moves toward each other.') toPartner!: Moderation.Sample;
  @Always(() => SampleType, 'Their moves toward everyone else.') toOthers!: Moderation.Sample;
  @Always(() => Int, 'The favours to each other that a bot playing only for itself does with the same hands.')
  selfishFavours!: number;
  @Maybe(() => Float, 'The evidence of favours, in standard deviations. Null with no move toward each other.')
  score!: number | null;
  @Always(() => Boolean, 'Whether the pair is flagged, and this `score` alone reaches the threshold.') raised!: boolean;
  @Always(() => [SignalPlayType], 'The 20 that weigh most. Honest players have some too.') plays!: Moderation.Chance[];
}

@ObjectType('Togetherness', { description: 'How often one sits with the other. Friends do too, so it flags nobody.' })
class TogethernessType extends WithPlayer {
  @Always(() => Int, "This player's latest games, 100 at most.") games!: number;
  @Always(() => Int, 'How many of them the other sat in.') together!: number;
}

@ObjectType('DisputedGameSignals', { description: 'How the two treated each other in the disputed game itself.' })
class GameSuspicionType implements Moderation.GameSuspicion {
  @Always(() => FindingEnum, 'NOT_FOUND rules out favours by both, at half of the chances or more.')
  verdict!: Moderation.Verdict;
  @Maybe(() => Float, 'The evidence of favours beyond their habits. Null with no move toward each other.')
  score!: number | null;
  @Always(() => SampleType, 'Their moves toward each other.') toPartner!: Moderation.Sample;
  @Always(() => Int, 'The favours that a bot playing only for itself does with the same hands.')
  selfishFavours!: number;
  @Always(() => [SignalPlayType], 'Every favour, whatever the verdict, the weightiest first.')
  plays!: Moderation.Chance[];
}

@ObjectType('LeagueReport', {
  description: 'Signals that two players help each other, from their own moves only. They inform, and never punish.',
})
export class CollusionReportType {
  @Always(() => FindingEnum, 'FOUND if the disputed game or the history is. NOT_FOUND only if both are.')
  verdict!: Moderation.Verdict;
  @Always(() => GameSuspicionType, 'The disputed game, judged by itself.') disputedGame!: Moderation.GameSuspicion;
  @Always(() => FindingEnum, 'Over all their shared games. NOT_FOUND rules out favours at half of the chances or more.')
  historyVerdict!: Moderation.Verdict;
  @Always(() => [SignalPlayType], 'The 5 favours at most that self-interest explains least.')
  weightiest!: Moderation.Chance[];
  @Always(() => Int, 'The shared games read: the latest 40 at most.') sharedGames!: number;
  @Always(() => Int, 'The games that each played without the other, read for comparison.') otherGames!: number;
  @Always(() => [TogethernessType], 'For each of the two.') togetherness!: Moderation.Togetherness[];
  @Always(() => [SignalType], 'Every signal, in a fixed order.') signals!: Moderation.Signal[];
  @Maybe(
    () => Float,
    'The evidence of all the signals, in the history or the disputed game if that is more. Null if none has a score.',
  )
  score!: number | null;
  @Always(() => Float, 'The score from which a pair is flagged.') threshold!: number;
  @Always(() => Boolean, 'Whether `score` reaches the threshold: a reason to read the plays.') flagged!: boolean;
}
