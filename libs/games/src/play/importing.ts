import type { Accounts, Caller } from '@papayoo/accounts';
import type { Card, Visibility } from '@papayoo/engine';
import { badInput, cleanLine, limitExceeded, type Rates, Refused } from '@papayoo/guard';
import { enactRecord, parseRecordInSteps, type ReadRecord, type Steps, type Written } from '@papayoo/record';
import { type Database, giveWay } from '@papayoo/store';
import { type Access, isImporter } from '../access/access';
import type { Deals } from '../access/deals';
import { chooseVisibility } from '../access/import-visibility';
import type { GameView } from '../access/view';
import { copiesOf } from '../archive/import-copies';
import type { GameCache } from '../log/game-cache';
import type { GameLog } from '../log/game-log';
import { RESULT_CHANGED } from '../log/result-changed';
import type { Play } from './play';

/** A long record takes tens of milliseconds. Moves at other tables are answered between its steps. */
async function givingWay<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await giveWay();
  }
}

async function recordIn(text: string): Promise<ReadRecord> {
  const reading = await givingWay(parseRecordInSteps(text));
  if (reading.ok) return reading;
  const { line, code, message } = reading.fault;
  if (line === null) throw limitExceeded('recordBytes', 'bytes a record', 'Import one game at a time.');
  throw badInput('record', message, { line, reason: code });
}

/** A stored name is held to the same limits as a player's. */
function storableName({ line, value }: Written<string>): string {
  try {
    return cleanLine('name', value, `line ${line}: the name`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw badInput('record', error.message, { ...error.details, line, reason: 'BAD_NAME' });
  }
}

/** Ends the making of a new game, since the caller has imported it already. */
class AlreadyImported extends Error {
  constructor(readonly copies: readonly GameLog[]) {
    super('This game has been imported already');
  }
}

interface ImportParts {
  readonly database: Database;
  readonly cache: GameCache;
  readonly accounts: Pick<Accounts, 'addImportedNames'>;
  readonly play: Play;
  readonly access: Access;
  readonly deals: Deals;
  readonly rates: Rates;
  readonly now: () => number;
}

export function createImporting(parts: ImportParts) {
  const { database, cache, accounts, play, access, deals, rates, now } = parts;
  const viewFor = (caller: Caller, log: GameLog | null) => access.requireView(log, { caller, inviteCode: null });

  async function checkMayShow(caller: Caller, hands: readonly (readonly Card[])[], visibility: Visibility) {
    if (visibility === 'PRIVATE' || !(await deals.repeatsSecret(hands, caller.id))) return;
    const message = 'Others can still play these deals. Keep the game private, or wait until they close.';
    throw new Refused('FORBIDDEN', message, { reason: 'DEALS_STILL_SECRET' });
  }

  async function show(log: GameLog, visibility: Visibility): Promise<void> {
    await chooseVisibility(database, log, visibility);
    database.wakeups.send(RESULT_CHANGED, log.id);
  }

  async function draftOf(caller: Caller, text: string, visibility: Visibility) {
    await rates.take('imports', caller.id);
    const read = await recordIn(text);
    const { record } = read;
    const hands = record.rounds.flatMap((round) => [...round.hands.values()].map(({ value }) => value));
    await checkMayShow(caller, hands, visibility);
    const names = record.header.names.map(storableName);
    const copies = await copiesOf(parts, caller.id, read, names);
    if (copies.length > 0) throw new AlreadyImported(copies);
    const playerIds = await accounts.addImportedNames(caller, names);
    const cast = { playerIds, creator: caller.id, visibility, now: now() };
    return { secret: null, ...(await givingWay(enactRecord(record, cast))) };
  }

  return {
    /** Importing a game again gives the first copy, and makes every copy as visible as is now asked. */
    async importRecord(
      caller: Caller,
      text: string,
      visibility: Visibility,
      commandId: string | null,
    ): Promise<GameView> {
      // A retry of a stored import does not reach the draft, so it uses up no rate and adds no names.
      const draft = () => draftOf(caller, text, visibility);
      try {
        return await viewFor(caller, await play.store(caller, commandId, ['Import', text, visibility], draft));
      } catch (error) {
        if (!(error instanceof AlreadyImported)) throw error;
        for (const copy of error.copies) await show(copy, visibility);
        return viewFor(caller, error.copies[0] ?? null);
      }
    },

    async setImportVisibility(caller: Caller, gameId: string, visibility: Visibility): Promise<GameView> {
      await rates.take('commands', caller.id);
      const log = await cache.latest(gameId);
      const view = await viewFor(caller, log);
      if (!log || !isImporter(view.latest.setup, caller)) {
        throw new Refused('FORBIDDEN', 'Only whoever imported a game can change who sees it.');
      }
      const hands = view.events().flatMap((event) => (event.type === 'CardsDealt' ? event.hands : []));
      await checkMayShow(
        caller,
        hands.map((hand) => hand ?? []),
        visibility,
      );
      await show(log, visibility);
      return viewFor(caller, log);
    },
  };
}
