import type { SeatingRule, TournamentView } from '@papayoo/tournaments';
import { Ctx, ID, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { AfterId, First } from '../arguments';
import { activePlayer, type Context, noteEnded, signedIn } from '../context';
import { Given, Optional } from '../describe';
import { afterCommand, type CommandArgs, Target } from './arguments';
import { SeatingRuleEnum } from './enums';
import { CreateTournamentInput, TournamentSummaryType, TournamentType } from './types';

const Id = () => Given('id', () => ID, "The tournament's id.");

@Resolver()
export class TournamentResolver {
  @Query(() => TournamentType, {
    nullable: true,
    complexity: 1000,
    description: 'A tournament, for anyone who has its id.',
  })
  async tournament(@Ctx() context: Context, @Id() id: string): Promise<TournamentView | null> {
    const tournament = await context.services.tournaments.find(id, context.caller);
    if (tournament?.status === 'FINISHED') noteEnded(context);
    return tournament;
  }

  @Query(() => [TournamentSummaryType], {
    complexity: 10_000,
    description: 'Those that the caller created or entered, newest first.',
  })
  myTournaments(
    @Ctx() context: Context,
    @First() first: number,
    @AfterId() after?: string | null,
  ): Promise<TournamentView[]> {
    return context.services.tournaments.mine(signedIn(context), { first, after });
  }

  @Subscription(() => Int, {
    description: "A tournament's seq, now and whenever it grows. Read the tournament again at each.",
    subscribe: ({ context, args }: { context: Context; args: { id: string } }) =>
      context.services.tournaments.follow(args.id),
  })
  tournamentChanged(@Root() seq: number, @Id() _id: string): number {
    return seq;
  }

  @Mutation(() => TournamentType, { description: 'Creates a tournament. The caller organises it, and is not entered.' })
  async createTournament(
    @Ctx() context: Context,
    @Given('input', () => CreateTournamentInput, 'Its settings.') input: CreateTournamentInput,
  ): Promise<TournamentView> {
    const { tournaments } = context.services;
    const caller = activePlayer(context);
    const { name, seasonId, commandId, ...settings } = input;
    return tournaments.read(
      await tournaments.create(caller, name, settings, seasonId ?? null, commandId ?? null),
      caller,
    );
  }

  @Mutation(() => TournamentType, {
    description: 'Renames a tournament, or changes the sittings to come. What is left out stays.',
  })
  changeTournament(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Optional('name', () => String, 'Up to 80 characters.') name?: string | null,
    @Optional(
      'sittings',
      () => Int,
      'At least as many as have started. Between sittings, that many makes the standings final.',
    )
    sittings?: number | null,
    @Optional('tableSize', () => Int, 'From 3 to 8.') tableSize?: number | null,
    @Optional('seating', () => SeatingRuleEnum, 'How sittings are seated.') seating?: SeatingRule | null,
  ): Promise<TournamentView> {
    const plan = {
      ...(sittings != null && { sittings }),
      ...(tableSize != null && { tableSize }),
      ...(seating && { seating }),
    };
    return afterCommand(context, args, ({ change }, command) => change(command, name ?? null, plan));
  }

  @Mutation(() => TournamentType, {
    description: 'Puts a tournament in a season, whose organisers then organise it too.',
  })
  setTournamentSeason(
    @Ctx() context: Context,
    @Target() args: CommandArgs,
    @Optional('seasonId', () => ID, 'A season that the caller organises, or null for none.') seasonId?: string | null,
  ): Promise<TournamentView> {
    return afterCommand(context, args, ({ setSeason }, command) => setSeason(command, seasonId ?? null));
  }
}
