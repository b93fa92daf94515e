import type { Visibility } from '@papayoo/engine';
import { Ctx, ID, InputType, Mutation, Resolver } from 'type-graphql';
import { COMMAND_ID, GameId } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Always, Given, Maybe } from '../describe';
import { VisibilityEnum } from '../enums';
import { type GameNode, gameNode, GameType } from '../games/game';

@InputType('ImportGameInput', { description: 'A game record to keep.' })
class ImportGameInput {
  @Always(() => String, 'The text of one game record, up to 1 MB.') record!: string;
  @Always(() => VisibilityEnum, 'Who may see the game.', { defaultValue: 'UNLISTED' }) visibility!: Visibility;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}

@Resolver()
export class ImportResolver {
  @Mutation(() => GameType, {
    complexity: 50_000,
    description:
      'Stores a game record as a game of origin IMPORTED, which is unproved and counts in no statistics. An ' +
      'unfinished one ends as abandoned. A bad record is BAD_USER_INPUT, with `line` and `reason` in its extensions. ' +
      'If the caller has imported this game already, it gives that copy, with the visibility now asked for.',
  })
  async importGame(
    @Ctx() context: Context,
    @Given('input', () => ImportGameInput, 'The record.') { record: text, visibility, commandId }: ImportGameInput,
  ): Promise<GameNode> {
    const { games } = context.services;
    return gameNode(await games.importRecord(activePlayer(context), text, visibility, commandId ?? null));
  }

  @Mutation(() => GameType, {
    complexity: 2000,
    description: 'For its importer: changes who may see an imported game.',
  })
  async setImportVisibility(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('visibility', () => VisibilityEnum, 'Who may see it from now on.') visibility: Visibility,
  ): Promise<GameNode> {
    return gameNode(await context.services.games.setImportVisibility(activePlayer(context), gameId, visibility));
  }
}
