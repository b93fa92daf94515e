import { hasEnded } from '@papayoo/engine';
import { type GameView, notesOn } from '@papayoo/games';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { ReadOnce } from '../answers/dependencies';
import { type Context, rateKey } from '../context';
import { Given } from '../describe';
import { type GameNode, GameType } from '../games/game';

/** A game's record, whose comments say what was ruled, who else played and what has been written on its steps. */
export async function recordOf(
  services: Context['services'],
  view: GameView,
  withPrivate = true,
): Promise<string | null> {
  const { games, results } = services;
  const comments = (await services.commentsOn(view)).filter(({ isPrivate }) => withPrivate || !isPrivate);
  const result = hasEnded(view.latest) ? await results.read(view.id) : null;
  return games.recordOf(view, result ? notesOn(result) : [], comments);
}

@Resolver(() => GameType)
export class ExportResolver {
  @FieldResolver(() => String, {
    nullable: true,
    complexity: 2000,
    description:
      'Its text game record: the scored rounds, and once it has ended any round that stopped part way. Null if no round was ever dealt. Notes that the caller may read are comments in it.',
  })
  async record(
    @Root() game: GameNode,
    @Ctx() context: Context,
    @Given('privateComments', () => Boolean, 'False leaves out the notes that only the caller reads.', {
      defaultValue: true,
    })
    privateComments: boolean,
  ): Promise<string | null> {
    await context.services.rates.take('exports', rateKey(context));
    return recordOf(context.services, await game.look(), privateComments);
  }

  @FieldResolver(() => String, {
    nullable: true,
    complexity: 50_000,
    description: 'The text of its evidence file, which `papayoo verify` checks offline. Null until it has ended.',
  })
  @ReadOnce()
  async evidence(@Root() game: GameNode, @Ctx() context: Context): Promise<string | null> {
    await context.services.rates.take('evidence', rateKey(context));
    return context.services.games.evidenceOf(await game.look());
  }
}
