import type { Player } from '@papayoo/accounts';
import {
  type Belonging,
  DEFAULT_OPTIONS,
  type EightSeatDeck,
  type Options,
  type Origin,
  type Passing,
  type Visibility,
} from '@papayoo/engine';
import { Ctx, ID, InputType, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { COMMAND_ID } from '../arguments';
import type { Context } from '../context';
import { Always, Maybe } from '../describe';
import { EightSeatDeckEnum, OriginEnum, PassingEnum, VisibilityEnum } from '../enums';

const usual = (name: keyof Options) => ({ defaultValue: DEFAULT_OPTIONS[name] });

const END_AT_POINTS =
  'The game ends with the round in which a total reaches this. `rounds` is still the most that are played.';

const TURN_SECONDS = 'The time for each move, from 5 to 604,800. Above 600 the table is slow, and cannot be rated.';

@InputType('CreateGameInput', { description: "A new table's options." })
export class CreateGameInput implements Record<keyof Options, unknown> {
  @Always(() => Int, 'From 3 to 8.') seatCount!: number;
  @Always(() => Int, 'From 1 to 32.', usual('rounds')) rounds!: number;
  @Always(() => PassingEnum, 'Where the écart goes.', usual('passing')) passing!: Passing;
  @Always(() => VisibilityEnum, 'Who can find and watch it.', usual('visibility')) visibility!: Visibility;
  @Maybe(() => Int, `${TURN_SECONDS} Null: no clock.`) turnSeconds!: number | null;
  @Always(() => EightSeatDeckEnum, 'What is removed if there are 8 seats.', usual('eightSeatDeck'))
  eightSeatDeck!: EightSeatDeck;
  @Maybe(() => Int, END_AT_POINTS) endAtPoints!: number | null;
  @Always(() => Boolean, 'Whether it counts in ratings.', usual('rated')) rated!: boolean;
  @Always(() => Boolean, 'Whether program accounts may sit at it.', usual('takesPrograms')) takesPrograms!: boolean;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}

@InputType('OptionChanges', { description: 'Options to change. Those that are left out stay as they are.' })
export class OptionChanges implements Partial<Record<keyof Options, unknown>> {
  @Maybe(() => Int, 'From 3 to 8, and more than are seated.') seatCount?: number | null;
  @Maybe(() => Int, 'From 1 to 32.') rounds?: number | null;
  @Maybe(() => PassingEnum, 'Where the écart goes.') passing?: Passing | null;
  @Maybe(() => VisibilityEnum, 'Who can find and watch it.') visibility?: Visibility | null;
  @Maybe(() => Int, `${TURN_SECONDS} Null takes the clock away.`) turnSeconds?: number | null;
  @Maybe(() => EightSeatDeckEnum, 'What is removed if there are 8 seats.') eightSeatDeck?: EightSeatDeck | null;
  @Maybe(() => Int, `${END_AT_POINTS} Null takes it away.`) endAtPoints?: number | null;
  @Maybe(() => Boolean, 'Whether it counts in ratings.') rated?: boolean | null;
  @Maybe(() => Boolean, 'Whether program accounts may sit at it.') takesPrograms?: boolean | null;
}

/** Null is a value only of the options that are null by default. For the others it means "no change". */
export const changesIn = (input: OptionChanges): Partial<Options> =>
  Object.fromEntries(
    Object.entries(DEFAULT_OPTIONS).flatMap(([name, usual]) => {
      const value: unknown = Reflect.get(input, name);
      return value === undefined || (value === null && usual !== null) ? [] : [[name, value]];
    }),
  );

@ObjectType('Belonging', { description: 'What arranged a game, such as a tournament or a set of deals.' })
export class BelongingType {
  @Always(
    () => String,
    [
      'The kind of thing, spelt as the stored event has it. More kinds may come.',
      '- `DEAL_SET`: the daily deals or a challenge. Read it with `dealSet(id:)`.',
      "- `PLAY_NOW`: a table that the queue seated. The id is the game's own.",
      '- `tournament`, in lower case: read it with `tournament(id:)`.',
    ].join('\n'),
  )
  kind!: string;
  @Always(() => ID, 'Its id.') id!: string;
}

/** For a filter. A tournament's id opens its page, which names all its games, so the id is a key to them. */
export const tournamentOf = (id?: string | null): Belonging | null => (id == null ? null : { kind: 'tournament', id });

@ObjectType()
export abstract class OptionFields implements Options {
  @Always(() => Int, 'From 3 to 8. Starting with those present lowers it.') seatCount!: number;
  @Always(() => Int, 'From 1 to 32. Starting early, or agreeing to end early, can change it.') rounds!: number;
  @Always(() => PassingEnum, 'Where the écart goes.') passing!: Passing;
  @Always(() => EightSeatDeckEnum, 'What is removed if there are 8 seats.') eightSeatDeck!: EightSeatDeck;
  @Maybe(() => Int, 'The time for each move. Above 600 the table is slow. Null: no clock.') turnSeconds!: number | null;
  @Always(() => VisibilityEnum, 'Who can find and watch it.') visibility!: Visibility;
  @Maybe(() => Int, END_AT_POINTS) endAtPoints!: number | null;
  @Always(() => Boolean, 'Whether it counts in ratings.') rated!: boolean;
  @Always(() => Boolean, 'Whether program accounts may sit at it.') takesPrograms!: boolean;
}

/** The fields that `Game` and `GameCreated` share. */
@ObjectType()
export abstract class WithOptions extends OptionFields {
  @Always(() => OriginEnum, 'How it came to be.') origin!: Origin;
  @Always(() => Boolean, 'Played by bots at the first start, to have something to look at.') demo!: boolean;
  @Maybe(() => BelongingType, 'Null for a table that a person opened.') belongsTo!: Belonging | null;

  @Maybe(() => PlayerType, 'Who made or imported it. Null for a demo game or an arranged table.')
  creator(@Root() root: { creatorId: string | null }, @Ctx() { services }: Context): Player | Promise<Player> | null {
    return root.creatorId === null ? null : services.accounts.player(root.creatorId);
  }
}
