import { setImmediate as nextPass } from 'node:timers/promises';
import type { Accounts, Caller } from '@papayoo/accounts';
import type { Visibility } from '@papayoo/engine';
import { badInput, cleanLine, limitExceeded, type Rates, Refused } from '@papayoo/guard';
import { enactRecord, type GameRecord, parseRecordInSteps, type Steps, type Written } from '@papayoo/record';
import type { Access } from '../access/access';
import type { Deals } from '../access/deals';
import type { Play } from './play';
import type { GameView } from '../access/view';

/** A long record takes tens of milliseconds. Moves at other tables are answered between its steps. */
async function givingWay<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await nextPass();
  }
}

async function recordIn(text: string): Promise<GameRecord> {
  const reading = await givingWay(parseRecordInSteps(text));
  if (reading.ok) return reading.record;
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

interface ImportParts {
  readonly accounts: Pick<Accounts, 'addImportedNames'>;
  readonly play: Play;
  readonly access: Access;
  readonly deals: Deals;
  readonly rates: Rates;
  readonly now: () => number;
}

export const createImporting =
  ({ accounts, play, access, deals, rates, now }: ImportParts) =>
  async (caller: Caller, text: string, visibility: Visibility, commandId: string | null): Promise<GameView> => {
    // A retry of a stored import does not reach the draft, so it uses up no rate and adds no names.
    const log = await play.store(caller, commandId, ['Import', text, visibility], async () => {
      await rates.take('imports', caller.id);
      const record = await recordIn(text);
      const hands = record.rounds.flatMap((round) => [...round.hands.values()].map(({ value }) => value));
      if (visibility !== 'PRIVATE' && (await deals.repeatsSecret(hands, caller.id))) {
        const message = 'Others can still play these deals. Import the game as private, or wait until they close.';
        throw new Refused('FORBIDDEN', message, { reason: 'DEALS_STILL_SECRET' });
      }
      const playerIds = await accounts.addImportedNames(caller, record.header.names.map(storableName));
      const cast = { playerIds, creator: caller.id, visibility, now: now() };
      return { secret: null, ...(await givingWay(enactRecord(record, cast))) };
    });
    return access.requireView(log, { caller, inviteCode: null });
  };
