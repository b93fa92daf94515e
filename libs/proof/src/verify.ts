import {
  type GameEvent,
  type GameState,
  hasEnded,
  isEnding,
  newSetup,
  originOf,
  sharedDealsOf,
  traitsOf,
} from '@papayoo/engine';
import { brokenLink, readEnvelopes } from './chain';
import { chanceFor } from './chance';
import { commitmentOf } from './digest';
import { parseEvidence } from './evidence';
import { type Check, CHECKS, fail, type Failure } from './failure';
import { checkKept, type Kept } from './kept';
import { loggedChance } from './logged-chance';
import { loggedSetup } from './logged-setup';
import type { Outcome, Report, Verification } from './report';
import { retrace } from './retrace';
import { checkSeal, keyNamedBy } from './seal';
import { revelationOf } from './secret';
import { isDigest } from './shape';

export interface Expectations extends Kept {
  /** Public keys in hex, got from somewhere other than the file. The game must be signed by one of them. */
  readonly keys?: readonly string[];
}

/** A log as a database or a file holds it. Nothing in it is trusted. */
export interface StoredLog {
  readonly gameId: string;
  readonly events: readonly unknown[];
  readonly seal: object | null;
  /** The secret of a game that is still running. With it, the log need not have ended. */
  readonly secret?: string | null;
  readonly setSecret?: string | null;
  readonly unprovedNames?: Readonly<Record<string, string>>;
}

const NO_SECRET = { secret: null, failure: null };

/** Checks an evidence file's text. It never throws, whatever the text. */
export function verifyEvidence(text: string, expected: Expectations = {}): Verification {
  const reading = parseEvidence(text);
  if (reading.ok) return verifyLog(reading.evidence, expected);
  const { report } = verifyLog({ gameId: '', events: [], seal: null });
  return { report: { ...report, ...judgement([reading.failure], {}, []), gameId: null }, events: [] };
}

export function verifyLog(log: StoredLog, expected: Expectations = {}): Verification {
  const { gameId, seal, secret: given = null } = log;
  const { envelopes, failure: misshapen } = readEnvelopes(log.events);
  const [first] = envelopes;
  const stated = first && loggedSetup(first);
  // Deciding the game again reports a bad first event. The other checks go on as for an ordinary table.
  const setup = stated && !('code' in stated) ? stated : newSetup({});
  const { deals } = setup;
  const { transcribed, contested } = traitsOf(setup);
  const commitment = first?.data['commitment'];
  const game = { gameId, commitment: isDigest(commitment) ? commitment : null };

  const revealed = transcribed ? NO_SECRET : revelationOf(gameId, deals, log.events, envelopes, given);
  const { secret } = revealed;
  const set = sharedDealsOf(setup);
  const setSecret = log.setSecret && commitmentOf(log.setSecret) === set?.commitment ? log.setSecret : null;
  const wrongSet = log.setSecret && !setSecret ? fail('COMMITMENT', 1, 'WRONG_SET_SECRET', {}) : null;
  const { chance, derived } = chanceFor(deals, { gameId, secret, setSecret }, loggedChance(envelopes));
  const retraced = retrace(envelopes, chance);
  const { state } = retraced;
  const ended = state !== null && hasEnded(state);
  // A seal shows that the game did end, whatever secret is still lying about.
  const running = state !== null && !ended && given !== null && seal === null;
  const cutOff = ended || running ? null : fail('CHAIN', envelopes.length + 1, 'CUT_OFF', {});
  const salted = transcribed || secret !== null;
  const unlinked = salted ? brokenLink({ gameId, secret }, envelopes) : null;

  const last = envelopes[log.events.length - 1];
  const owesSeal = last && isEnding(last) && !(transcribed && seal === null);
  const sealed = owesSeal ? checkSeal(game, last, seal, expected.keys) : null;
  const keys = [...(expected.keys ?? []), keyNamedBy(seal)].filter(isDigest);
  const kept = checkKept(game, envelopes, keys, expected);

  // Past a misshapen event the log was not read, so it was not cut off there.
  const ruled = retraced.failure ?? cutOff;
  const failures = [
    misshapen,
    revealed.failure,
    wrongSet,
    misshapen && ruled?.code === 'CUT_OFF' ? null : ruled,
    unlinked,
    sealed?.failure ?? null,
    ...kept.failures,
  ].filter((failure) => failure !== null);

  const whole = ruled === null && misshapen === null;
  const counts = countsOf(retraced.events);
  const completed = {
    FILE: true,
    COMMITMENT: secret !== null,
    DEALS: whole && derived && counts.deals > 0,
    ROLLS: whole && derived && counts.rolls > 0,
    MOVES: whole && counts.moves > 0,
    SCORES: whole && counts.tricks > 0,
    CHAIN: whole && salted,
    // A signature over the last hash says nothing of events that do not lead to it.
    SEAL: sealed !== null && salted && unlinked === null,
    KEPT: kept.report.commitment !== null || kept.report.entropy.length + kept.report.receipts.length > 0,
  };
  const unproved: Check[] = [
    ...(transcribed ? (['COMMITMENT', 'SEAL'] as const) : []),
    ...(contested && (!set || setSecret) ? [] : (['DEALS', 'ROLLS'] as const)),
  ];
  // Chance that follows from a secret alone is whatever its keeper wished.
  const serverChose = set !== null || state?.entropy.length === 0;
  const judged = judgement(failures, completed, unproved, serverChose ? ['DEALS', 'ROLLS'] : []);
  const events = retraced.events.slice(0, (judged.firstBadSeq ?? Infinity) - 1);
  const seats = seatsOf(state, log.unprovedNames ?? {});
  const report: Report = {
    ...judged,
    verdict: running && judged.verdict !== 'FAILED' ? 'RUNNING' : judged.verdict,
    ...game,
    origin: state && originOf(state.setup),
    set: set && { setId: set.setId, commitment: set.commitment, first: set.first },
    counts: { ...counts, events: events.length },
    key: sealed?.key ?? null,
    seats,
    seatsWithoutEntropy: seats.filter(({ addedEntropy }) => !addedEntropy).map(({ seat }) => seat),
    lastEntropyBy: set ? null : lastEntropyBy(events),
    kept: kept.report,
  };
  return { report, events };
}

function judgement(
  found: readonly Failure[],
  completed: Partial<Record<Check, boolean>>,
  unproved: readonly Check[],
  onServersWord: readonly Check[] = [],
): Pick<Report, 'verdict' | 'firstBadSeq' | 'failures' | 'checks'> {
  const place = ({ seq }: Failure) => seq ?? Number.MAX_SAFE_INTEGER;
  const failures = [...found].sort((a, b) => place(a) - place(b));
  const outcomeOf = (check: Check): Outcome => {
    if (failures.some((failure) => failure.check === check)) return 'FAILED';
    if (completed[check]) return onServersWord.includes(check) ? 'UNPROVED' : 'PASSED';
    return unproved.includes(check) ? 'UNPROVED' : 'NOT_CHECKED';
  };
  return {
    verdict: failures.length > 0 ? 'FAILED' : unproved.length > 0 ? 'UNPROVED' : 'PROVED',
    firstBadSeq: failures[0]?.seq ?? null,
    failures,
    checks: Object.fromEntries(CHECKS.map((check) => [check, outcomeOf(check)])) as Record<Check, Outcome>,
  };
}

function countsOf(events: readonly GameEvent[]): Omit<Report['counts'], 'events'> {
  const count = (...types: GameEvent['type'][]) => events.filter(({ type }) => types.includes(type)).length;
  const moves = count('CardsPassed', 'CardPlayed');
  return { deals: count('CardsDealt'), rolls: count('DieRolled'), moves, tricks: count('TrickWon') };
}

const seatsOf = (state: GameState | null, names: Readonly<Record<string, string>>): Report['seats'] =>
  (state?.seats ?? []).flatMap(({ number, playerId, bot, hasEntropy }) => {
    if (playerId === null) return [];
    const name = Object.hasOwn(names, playerId) ? (names[playerId] ?? null) : null;
    return [{ seat: number, playerId, name, bot, addedEntropy: hasEntropy }];
  });

function lastEntropyBy(events: readonly GameEvent[]): string | null {
  const added = events.findLast((event) => event.type === 'EntropyAdded');
  const joins = events.slice(0, added?.seq ?? 0).filter((event) => event.type === 'PlayerJoined');
  return joins.findLast(({ seat }) => seat === added?.seat)?.playerId ?? null;
}
