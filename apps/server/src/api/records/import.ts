import type { Visibility } from '@papayoo/engine';
import { cleanLine, limitExceeded, Refused } from '@papayoo/guard';
import { enactRecord, type GameRecord, parseRecord, type Written } from '@papayoo/record';
import { Ctx, ID, InputType, Mutation, Resolver } from 'type-graphql';
import { COMMAND_ID } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Always, Given, Maybe } from '../describe';
import { VisibilityEnum } from '../enums';
import { changedGame, type GameNode, GameType } from '../games/game';

@InputType('ImportGameInput', { description: 'A game record to keep.' })
class ImportGameInput {
  @Always(() => String, 'The text of one game record, up to 1 MB.') record!: string;
  @Always(() => VisibilityEnum, 'Who may see the game.', { defaultValue: 'UNLISTED' }) visibility!: Visibility;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}

function recordIn(text: string): GameRecord {
  const reading = parseRecord(text);
  if (reading.ok) return reading.record;
  const { line, code, message } = reading.fault;
  if (line === null) throw limitExceeded('recordBytes', 'bytes a record', 'Import one game at a time.');
  throw new Refused('BAD_USER_INPUT', message, { line, reason: code });
}

/** A stored name is held to the same limits as a player's. */
function storableName({ line, value }: Written<string>): string {
  try {
    return cleanLine('name', value, `line ${line}: the name`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new Refused(error.code, error.message, { ...error.details, line, reason: 'BAD_NAME' });
  }
}

@Resolver()
export class ImportResolver {
  @Mutation(() => GameType, {
    complexity: 50_000,
    description:
      'Stores a game record as a game of origin IMPORTED, which is unproved and counts in no statistics. An ' +
      'unfinished one ends as abandoned. A bad record is BAD_USER_INPUT, with `line` and `reason` in its extensions.',
  })
  async importGame(
    @Ctx() context: Context,
    @Given('input', () => ImportGameInput, 'The record.') { record: text, visibility, commandId }: ImportGameInput,
  ): Promise<GameNode> {
    const caller = activePlayer(context);
    const { accounts, games, rates, now = Date.now } = context.services;
    // A retry of a stored import does not reach the draft, so it uses up no rate and adds no names.
    const log = await games.store(caller, commandId ?? null, ['Import', text, visibility], async () => {
      await rates.take('imports', caller.id);
      const record = recordIn(text);
      const playerIds = await accounts.addImportedNames(caller, record.header.names.map(storableName));
      const { events } = enactRecord(record, { playerIds, creator: caller.id, visibility, now: now() });
      return { secret: null, events };
    });
    return changedGame(context, log);
  }
}
