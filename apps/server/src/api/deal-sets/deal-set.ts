import type { Player } from '@papayoo/accounts';
import {
  SET_GREW,
  type DealReport,
  type DealSet,
  type FieldName,
  type Outcome,
  type OwnStanding,
  type Playing,
} from '@papayoo/deal-sets';
import { RESULT_COUNTED } from '@papayoo/games';
import { checkPageSize, sliceOf } from '@papayoo/guard';
import { Ctx, FieldResolver, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { DependsOn, DependsOnAny, ReadEvery, ReadOnce } from '../answers/dependencies';
import { AfterId, First } from '../arguments';
import { type Context, noteEnded, rateKey, signedIn } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { type GameNode, GameType, listedGames } from '../games/game';
import { DateTimeScalar } from '../scalars';
import { DealReportType, DealSetPlayingType, DealSetStandingType, FieldEnum } from './types';

@ObjectType('DealSet', { description: 'Deals that every entrant plays once, in the same seat, against the same bots.' })
@DependsOn(SET_GREW)
@DependsOnAny(RESULT_COUNTED)
export class DealSetType {
  @Always(() => ID, "`daily-YYYY-MM-DD`, or a challenge's own, which cannot be guessed.") id!: string;
  @Maybe(() => String, 'YYYY-MM-DD. Null for a challenge.') day!: string | null;
  @Always(() => Int, 'How many deals.') dealCount!: number;
  @Always(() => DateTimeScalar, 'From when it can be entered.') opensAt!: Date;
  @Always(() => DateTimeScalar, 'A deal counts if it is scored by then.') closesAt!: Date;
  @Always(() => Boolean, 'Its standings are final but for rulings, and its cards are public.') closed!: boolean;
  @Always(() => String, 'The SHA-256 of the secret that its deals derive from.') commitment!: string;
  @Always(() => Int, 'The version of its bots, which fixes their every move.') botVersion!: number;
}

export interface DealSetNode extends DealSetType {
  readonly set: DealSet;
  /** Null unless the caller has finished it, or it has closed. */
  readonly outcome: () => Promise<Outcome | null>;
}

export function dealSetNode({ services: { dealSets }, caller }: Context, set: DealSet): DealSetNode {
  let outcome: Promise<Outcome | null> | undefined;
  return {
    ...set,
    set,
    opensAt: new Date(set.opensAt),
    closesAt: new Date(set.closesAt),
    closed: dealSets.isClosed(set),
    outcome: () => (outcome ??= dealSets.outcomeOf(set, caller)),
  };
}

const UNTIL = 'for a caller who has not finished the set, until it closes.';
const Field = () => Optional('field', () => FieldEnum, "By default, the caller's own, or else people.");

@Resolver(() => DealSetType)
export class DealSetResolver {
  @Query(() => DealSetType, { description: "Today's deals, in the server's time zone." })
  async dailyDeals(@Ctx() context: Context): Promise<DealSetNode> {
    return dealSetNode(context, await context.services.dealSets.today());
  }

  @Query(() => DealSetType, { description: "Tomorrow's deals, whose commitment is already fixed." })
  async nextDailyDeals(@Ctx() context: Context): Promise<DealSetNode> {
    return dealSetNode(context, await context.services.dealSets.tomorrow());
  }

  @Query(() => DealSetType, { nullable: true, description: 'Null if there is no such set.' })
  async dealSet(@Ctx() context: Context, @Given('id', () => ID, "The set's id.") id: string) {
    const set = await context.services.dealSets.find(id);
    if (set && context.services.dealSets.isClosed(set)) noteEnded(context);
    return set && dealSetNode(context, set);
  }

  @Query(() => [DealSetType], { description: 'Challenges that the caller made or entered, the last to close first.' })
  async myChallenges(
    @Ctx() context: Context,
    @First() first: number,
    @AfterId() after?: string | null,
  ): Promise<DealSetNode[]> {
    const sets = await context.services.dealSets.challengesOf(signedIn(context).id, { first, after });
    return sets.map((set) => dealSetNode(context, set));
  }

  @FieldResolver(() => PlayerType, { nullable: true, description: 'Who made the challenge.' })
  creator(@Root() { set }: DealSetNode, @Ctx() { services }: Context): Player | Promise<Player> | null {
    return set.creatorId === null ? null : services.accounts.player(set.creatorId);
  }

  @FieldResolver(() => GameType, {
    nullable: true,
    complexity: 100,
    description: 'The latest. Null until the caller enters.',
  })
  async myGame(@Root() { set }: DealSetNode, @Ctx() context: Context): Promise<GameNode | null> {
    const game = context.caller && (await context.services.dealSets.gameOf(set, context.caller.id));
    return game && (listedGames(context, [game])[0] ?? null);
  }

  @FieldResolver(() => [DealSetStandingType], {
    complexity: 500,
    description: `Best first. Daily deals list bots, players with a handle and their programs, and the caller. Empty ${UNTIL}`,
  })
  async standings(
    @Root() node: DealSetNode,
    @First(50) first: number,
    @Field() field?: FieldName | null,
    @AfterId('player') after?: string | null,
  ) {
    checkPageSize(first);
    return (await node.outcome())?.standings({ first, after }, field ?? null) ?? [];
  }

  @FieldResolver(() => Int, { nullable: true, complexity: 100, description: `How many are ranked. Null ${UNTIL}` })
  async entrantCount(@Root() node: DealSetNode, @Field() field?: FieldName | null): Promise<number | null> {
    return (await node.outcome())?.size(field ?? null) ?? null;
  }

  @FieldResolver(() => DealSetStandingType, {
    nullable: true,
    complexity: 100,
    description: "Null until the caller's game has ended. An unranked one is measured against the people ranked.",
  })
  async myStanding(@Root() node: DealSetNode): Promise<OwnStanding | null> {
    return (await node.outcome())?.own() ?? null;
  }

  @FieldResolver(() => DealSetStandingType, {
    nullable: true,
    complexity: 100,
    description: "The result of the caller's latest game, if it began after the close and has ended.",
  })
  async myLateStanding(@Root() node: DealSetNode): Promise<OwnStanding | null> {
    return (await node.outcome())?.late() ?? null;
  }

  @ReadEvery(10_000)
  @FieldResolver(() => [DealSetPlayingType], {
    nullable: true,
    complexity: 200,
    description: "Who has entered and not finished, in order of entry. Null except for an open challenge's creator.",
  })
  async playing(
    @Root() { set }: DealSetNode,
    @Ctx() { services, caller }: Context,
    @First(100) first: number,
    @AfterId('player') after?: string | null,
  ): Promise<Playing[] | null> {
    const playing = await services.dealSets.playingIn(set, caller);
    return playing && sliceOf(playing, ({ playerId }) => playerId, { first, after });
  }

  @FieldResolver(() => DealSetStandingType, {
    nullable: true,
    complexity: 100,
    description: `The expert's result in the entrants' seat, played when the first one enters. Null ${UNTIL}`,
  })
  async par(@Root() node: DealSetNode): Promise<OwnStanding | null> {
    return (await node.outcome())?.par() ?? null;
  }

  @FieldResolver(() => [DealReportType], { complexity: 2000, description: `One for each deal. Empty ${UNTIL}` })
  async deals(@Root() node: DealSetNode): Promise<DealReport[]> {
    return (await node.outcome())?.deals() ?? [];
  }

  @FieldResolver(() => String, { nullable: true, description: 'What its deals derive from. Null until it closes.' })
  secret(@Root() { set }: DealSetNode, @Ctx() { services }: Context): Promise<string | null> {
    return services.dealSets.releasedSecretOf(set);
  }

  @FieldResolver(() => Int, {
    nullable: true,
    complexity: 100,
    description: 'How many parts `proof` has. Null until it closes.',
  })
  proofParts(@Root() { set }: DealSetNode, @Ctx() { services }: Context): Promise<number | null> {
    return services.dealSets.proofs.partsOf(set);
  }

  @FieldResolver(() => String, {
    nullable: true,
    complexity: 100_000,
    description: 'Joined in order, the parts are the file that `papayoo verify-set` checks. Null until it closes.',
  })
  @ReadOnce()
  async proof(
    @Root() { set }: DealSetNode,
    @Ctx() context: Context,
    @Given('part', () => Int, 'From 1. Each holds 25 games.', { defaultValue: 1 }) part: number,
  ): Promise<string | null> {
    await context.services.rates.take('exports', rateKey(context));
    return context.services.dealSets.proofs.part(set, part);
  }
}
