import { accept, type Command, refuse, refuseInput, type Verdict, wrongPhase } from './command';
import { checkSetup } from './lobby';
import { DEFAULT_OPTIONS, type Options, optionsOf } from './setup';
import { type GameState, isPerson } from './state';

// Its keys are exactly those of `Options`.
const NAMES = Object.keys(DEFAULT_OPTIONS) as (keyof Options)[];

/** What guests agreed to by sitting down. The host cannot change these while anyone else is seated. */
export function fixedOptionsOf({ seats, setup }: GameState): readonly (keyof Options)[] {
  if (seats.filter(isPerson).length < 2) return [];
  if (setup.rated) return NAMES;
  return setup.visibility === 'PRIVATE' ? ['rated', 'takesPrograms', 'visibility'] : ['rated', 'takesPrograms'];
}

export function changeOptions(state: GameState, { options }: Command<'ChangeOptions'>): Verdict {
  if (state.phase !== 'LOBBY') return wrongPhase(state, 'change the options');
  const fault = checkSetup({ ...state.setup, ...options });
  if (fault) return fault;
  const fixed = fixedOptionsOf(state).find((name) => options[name] !== state.setup[name]);
  if (fixed) return refuse('WRONG_PHASE', `Others have sat down, so ${fixed} cannot change. Open another table.`);
  // A full table is dealt at once, and its guests would have no time to read the change.
  const taken = state.seats.filter((seat) => seat.playerId !== null).length;
  if (options.seatCount <= taken) {
    return refuseInput('seatCount', `seatCount must leave a seat free, so it must be more than ${taken}.`);
  }
  return accept('PLAYER', { type: 'OptionsChanged', ...optionsOf(options) });
}
