import { type Command, create, deadlineOf, decide, type GameState, hasEnded, type Setup } from '@papayoo/engine';
import { accepted, firstMove, setupOf, START } from '@papayoo/engine/testing';
import { chanceFor, type Secrets } from '../chance';
import { commitmentOf, digestOf } from '../digest';
import { type Envelope, makeEnvelope } from '../envelope';
import { makeEvidence } from '../evidence';
import { sealedBy, SERVER } from './sealed-game';

const secrets = { gameId: 'round', secret: '11'.repeat(32), setSecret: '22'.repeat(32) };

const SEATING: readonly Command[] = [
  { type: 'Join', playerId: 'ada', bot: null, entropy: null },
  { type: 'Join', playerId: 'bot', bot: 'EASY', entropy: null },
  { type: 'Join', playerId: 'zoe', bot: null, entropy: null },
  { type: 'Join', playerId: 'tom', bot: null, entropy: null },
  { type: 'AddEntropy', seat: 1, digest: digestOf('pile') },
  { type: 'AddEntropy', seat: 4, digest: digestOf('face') },
  { type: 'CloseEntropy' },
];

/** Where it gives no command, the first move that the rules allow is made. */
type Script = (state: GameState, step: number) => Command | undefined;

function vectorOf(own: Secrets, setup: Setup, script: Script): string {
  const { chance } = chanceFor(setup.deals, own);
  let decision = accepted(create(setup, START));
  const events: Envelope[] = [];
  for (let step = 0; ; step++) {
    for (const event of decision.events) events.push(makeEnvelope(own, event, null, events.at(-1)?.hash ?? null));
    const { state } = decision;
    if (hasEnded(state)) break;
    const command = script(state, step) ?? firstMove(state);
    const deadline = 'by' in command && command.by === 'CLOCK' ? deadlineOf(state) : null;
    decision = accepted(decide(state, command, chance, deadline ?? state.at + 1000));
  }
  return makeEvidence(sealedBy(SERVER, { ...own, seal: null, unprovedNames: {}, events }));
}

/** The text of docs/vectors/round.json. */
export function roundVector(): string {
  const setup = setupOf({
    rules: 2,
    rounds: 4,
    endAtPoints: 50,
    visibility: 'UNLISTED',
    creator: null,
    commitment: commitmentOf(secrets.secret),
    deals: { from: 'SET', setId: 'set', commitment: commitmentOf(secrets.setSecret), first: 3 },
    opens: 'WITH_SET',
    seating: { by: 'ARRANGEMENT', entropySeconds: 7, ifAbsent: 'PLAY' },
    belongsTo: { kind: 'tournament', id: 'evening' },
  });
  return vectorOf(secrets, setup, (_, step) => SEATING[step]);
}

const JOINING: readonly Command[] = [
  { type: 'Join', playerId: 'ada', bot: null, entropy: digestOf('pile') },
  { type: 'Join', playerId: 'bot', bot: 'EASY', entropy: null },
  { type: 'Join', playerId: 'tom', bot: null, entropy: digestOf('face') },
];

function joinedVector(gameId: string, changes: Partial<Setup>, script: Script): string {
  const own = { gameId, secret: '33'.repeat(32) };
  const setup = setupOf({ seatCount: 3, creator: 'ada', commitment: commitmentOf(own.secret), rules: 3, ...changes });
  return vectorOf(own, setup, (state, step) => JOINING[step] ?? script(state, step));
}

/** The text of docs/vectors/rated.json. Another id draws other seats. */
export const ratedVector = (gameId = 'rated'): string =>
  joinedVector(gameId, { rated: true, turnSeconds: 30 }, () => ({ type: 'Abandon', reason: 'BY_ADMIN' }));

/** The text of docs/vectors/latecomer.json. */
export const latecomerVector = (): string =>
  joinedVector('latecomer', { rounds: 3 }, ({ round, setup, seats }, step) => {
    if (step === JOINING.length) return { type: 'PromiseSeat', seat: 2, playerId: 'zoe' };
    const voter = round === 2 && setup.rounds === 3 ? seats.find(({ votes }) => votes.length === 0) : undefined;
    return voter && { type: 'Vote', seat: voter.number, proposal: 'END_AFTER_ROUND', agree: true };
  });

/** The text of docs/vectors/slow.json. */
export const slowVector = (): string =>
  joinedVector('slow', { rules: 4, turnSeconds: 86_400, passing: 'NONE', visibility: 'UNLISTED' }, (state, step) => {
    const { paused, turn, seats } = state;
    if (step === JOINING.length) return { type: 'PutAside', seat: 1 };
    if (paused) return { type: 'Resume', seat: 3 };
    if (seats[2]?.standIn) return { type: 'Abandon', reason: 'BY_ADMIN' };
    if (seats[2]?.misses === 3) return { type: 'ReplaceAbsent', seat: 1, absent: 3 };
    return turn === 3 ? firstMove(state, 'CLOCK') : undefined;
  });
