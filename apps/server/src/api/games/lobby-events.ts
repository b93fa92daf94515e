import type { Player } from '@papayoo/accounts';
import type * as Engine from '@papayoo/engine';
import { Ctx, ID, Int, ObjectType, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { PlayerType } from '../accounts/types';
import type { Context } from '../context';
import { Always, Maybe } from '../describe';
import { BotLevelEnum, EightSeatDeckEnum, OriginEnum, PassingEnum, VisibilityEnum } from '../enums';
import { EventObject } from './event';

@ObjectType('PracticeSource', { description: 'The position that a practice game starts from.' })
class SourceType {
  @Always(() => ID, 'The game that it copies.') gameId!: string;
  @Always(() => Int, 'The round in that game, or the round that it passes as where that differs.') round!: number;
  @Always(() => Int, 'The step in that game.') seq!: number;
}

/** The fields that `Game` and `GameCreated` share. */
@ObjectType()
export abstract class WithOptions {
  @Always(() => Int, 'From 3 to 8. Starting with those present lowers it.') seatCount!: number;
  @Always(() => Int, 'From 1 to 32. Starting early, or agreeing to end early, can change it.') rounds!: number;
  @Always(() => PassingEnum, 'Where the écart goes.') passing!: Engine.Passing;
  @Always(() => EightSeatDeckEnum, 'What is removed if there are 8 seats.') eightSeatDeck!: Engine.EightSeatDeck;
  @Maybe(() => Int, 'The time for each move. Null: no clock.') turnSeconds!: number | null;
  @Always(() => VisibilityEnum, 'Who can find and watch it.') visibility!: Engine.Visibility;
  @Always(() => OriginEnum, 'How it came to be.') origin!: Engine.Origin;
  @Always(() => Boolean, 'Played by bots at the first start, to have something to look at.') demo!: boolean;

  @Maybe(() => PlayerType, 'Who made or imported it. Null for a demo game.')
  creator(@Root() root: { creatorId: string | null }, @Ctx() { services }: Context): Player | Promise<Player> | null {
    return root.creatorId === null ? null : services.accounts.player(root.creatorId);
  }
}

@EventObject('GameCreated', 'The first event of every game.')
export class GameCreated extends WithOptions {
  @Maybe(
    () => String,
    "Binds the server to its secret before it knows any player's entropy. Null for an imported game.",
  )
  commitment!: string | null;
  @Maybe(() => Int, 'The version of the construction that derives the deals. Null for an imported game.')
  construction!: number | null;
  @Maybe(() => SourceType, 'Null unless it is a practice game.') source!: Engine.Source | null;
}

@EventObject('PlayerJoined', 'A person or a bot takes a seat.')
export class PlayerJoined extends WithPlayer {
  @Always(() => Int, 'The seat taken.') seat!: number;
  @Maybe(() => BotLevelEnum, 'Null for a person.') bot!: Engine.BotLevel | null;
}

@EventObject('EntropyAdded', 'A player adds to the randomness of every deal and roll.')
export class EntropyAdded {
  @Always(() => Int, 'Who added it.') seat!: number;
  @Always(() => String, 'SHA-256 of what the player sent.') digest!: string;
}

@EventObject('PlayerLeft', 'A seat is freed before the start.')
export class PlayerLeft extends WithPlayer {
  @Always(() => Int, 'The seat freed.') seat!: number;
  @Always(() => Boolean, 'The host removed this person, who cannot join again.') removed!: boolean;
}

@EventObject(
  'TableShrunk',
  'The host starts with those present. Empty seats go, and the others are renumbered in order.',
)
export class TableShrunk {
  @Always(() => Int, 'The seats that remain.') seatCount!: number;
  @Always(() => Int, 'The number of rounds from now on.') rounds!: number;
}
