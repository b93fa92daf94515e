import type * as Engine from '@papayoo/engine';
import { Int } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { Always, Maybe } from '../describe';
import { BotLevelEnum } from '../enums';
import { EventObject } from './event';
import { OptionFields } from './options';

@EventObject('OptionsChanged', 'The host changes the options in the lobby. Those seated are renumbered in order.')
export class OptionsChanged extends OptionFields {}

@EventObject(
  'PlayerJoined',
  'A person or a bot takes a seat. Between two rounds, it is the one that was promised to them.',
)
export class PlayerJoined extends WithPlayer {
  @Always(() => Int, 'The seat taken.') seat!: number;
  @Maybe(() => BotLevelEnum, 'Null for a person.') bot!: Engine.BotLevel | null;
}

@EventObject('SeatPromised', "The host gives a latecomer a bot's seat, from the next deal.")
export class SeatPromised extends WithPlayer {
  @Always(() => Int, "The bot's seat.") seat!: number;
}

@EventObject('EntropyAdded', 'A player adds to the randomness of every deal and roll.')
export class EntropyAdded {
  @Always(() => Int, 'Who added it.') seat!: number;
  @Always(() => String, 'SHA-256 of what the player sent.') digest!: string;
}

@EventObject('EntropyClosed', 'An arranged table stops waiting for entropy.')
export class EntropyClosed {
  @Always(() => [Int], 'The seats of the people who added none.') without!: number[];
}

@EventObject('PlayerLeft', 'A seat is freed before the start.')
export class PlayerLeft extends WithPlayer {
  @Always(() => Int, 'The seat freed.') seat!: number;
  @Always(() => Boolean, 'The host removed this person, who cannot join again.') removed!: boolean;
}

@EventObject('SeatsDrawn', 'Chance seats a rated table, just before its first deal. Read `mySeat` again.')
export class SeatsDrawn {
  @Always(() => [Int], 'For each seat from 1, the seat that its player held until now.') order!: number[];
}

@EventObject(
  'TableShrunk',
  'The host starts with those present. Empty seats go, and the others are renumbered in order.',
)
export class TableShrunk {
  @Always(() => Int, 'The seats that remain.') seatCount!: number;
  @Always(() => Int, 'The number of rounds from now on.') rounds!: number;
}
