import { type BotLevel, optionsOf } from '@papayoo/engine';
import { checkText } from '@papayoo/guard';
import { digestOf } from '@papayoo/proof';
import { Ctx, Int, Mutation, Resolver } from 'type-graphql';
import { CommandId, GameId, InviteCode } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Given, Optional } from '../describe';
import { BotLevelEnum } from '../enums';
import { watch } from '../games/feed';
import { type GameNode, gameNode, GameType } from '../games/game';
import { changesIn, CreateGameInput, OptionChanges } from '../games/options';
import { act, type ReceiptNode, ReceiptType } from '../games/receipt';
import { PracticeInput } from './inputs';

export const ENTROPY = 'Any text that the server could not have guessed. Only its SHA-256 is stored.';
const entropyDigest = (entropy: string): string => digestOf(checkText('entropy', entropy));

export const joining = (entropy?: string | null) =>
  ({ type: 'Join', entropy: typeof entropy === 'string' ? entropyDigest(entropy) : null }) as const;

@Resolver()
export class LobbyResolver {
  @Mutation(() => GameType, { description: 'Opens a table. The caller takes seat 1.' })
  async createGame(
    @Ctx() context: Context,
    @Given('input', () => CreateGameInput, 'Its options.') input: CreateGameInput,
  ): Promise<GameNode> {
    const { games } = context.services;
    const circleId = games.circles.namedIn(input);
    return gameNode(await games.create(activePlayer(context), optionsOf(input), input.commandId ?? null, circleId));
  }

  @Mutation(() => GameType, {
    description: 'Starts a one-round game against bots from a position of another. It counts in no statistics.',
  })
  async practiceGame(
    @Ctx() context: Context,
    @Given('input', () => PracticeInput, 'The position.') input: PracticeInput,
  ): Promise<GameNode> {
    const caller = activePlayer(context);
    const from = await watch(context, input);
    return gameNode(await context.services.games.practise(caller, from, input, input.commandId ?? null));
  }

  @Mutation(() => GameType, {
    description:
      'Takes the lowest free seat. The game starts when the last seat fills. `entropy` is mixed into every deal and roll.',
  })
  async joinGame(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Optional('entropy', () => String, ENTROPY) entropy?: string | null,
    @InviteCode() inviteCode?: string | null,
    @CommandId() commandId?: string | null,
  ): Promise<GameNode> {
    const caller = activePlayer(context);
    const acted = await context.services.games.act(caller, gameId, joining(entropy), commandId ?? null, inviteCode);
    return gameNode(await acted.view());
  }

  @Mutation(() => ReceiptType, {
    description: 'Once a seat, in the lobby: how the creator adds entropy after seeing the commitment.',
  })
  addEntropy(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('entropy', () => String, ENTROPY) entropy: string,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    activePlayer(context);
    return act(context, gameId, { type: 'AddEntropy', digest: entropyDigest(entropy) }, commandId);
  }

  @Mutation(() => GameType, {
    description: "For the host, who is the game's creator unless they have left: seats a bot.",
  })
  async addBot(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('level', () => BotLevelEnum, 'How well it plays.', { defaultValue: 'NORMAL' }) level: BotLevel,
    @CommandId() commandId?: string | null,
  ): Promise<GameNode> {
    const { acted } = await act(context, gameId, { type: 'AddBot', level }, commandId);
    return gameNode(await acted.view());
  }

  @Mutation(() => ReceiptType, {
    description: [
      'For the host, in the lobby. Once another player is seated, `rated` and `takesPrograms` cannot change,',
      'a private table stays private, and a rated table keeps every option.',
    ].join('\n'),
  })
  changeOptions(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('changes', () => OptionChanges, 'The options to change.') changes: OptionChanges,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    activePlayer(context);
    return act(context, gameId, { type: 'ChangeOptions', changes: changesIn(changes) }, commandId);
  }

  @Mutation(() => ReceiptType, { description: 'For the host: starts with those present, who must be three or more.' })
  startGame(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Optional('rounds', () => Int, 'A new number of rounds, to suit the smaller table.') rounds?: number | null,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'StartEarly', rounds: rounds ?? null }, commandId);
  }

  @Mutation(() => ReceiptType, {
    description:
      'For the host, in the lobby: frees a seat. A person removed cannot join again, nor watch if it is private.',
  })
  removePlayer(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('seat', () => Int, 'The seat to free.') seat: number,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'RemovePlayer', seat }, commandId);
  }

  @Mutation(() => ReceiptType, { description: 'For the host, in the lobby: ends the game as abandoned.' })
  cancelGame(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'Cancel' }, commandId);
  }
}
