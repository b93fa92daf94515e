import { type Command, create, decide, hasEnded } from '@papayoo/engine';
import { accepted, firstMove, setupOf, START } from '@papayoo/engine/testing';
import { chanceFor } from '../chance';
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
  const { chance } = chanceFor(setup.deals, secrets);
  let decision = accepted(create(setup, START));
  const events: Envelope[] = [];
  for (let step = 0; ; step++) {
    for (const event of decision.events) events.push(makeEnvelope(secrets, event, null, events.at(-1)?.hash ?? null));
    const { state } = decision;
    if (hasEnded(state)) break;
    decision = accepted(decide(state, SEATING[step] ?? firstMove(state), chance, state.at + 1000));
  }
  return makeEvidence(sealedBy(SERVER, { ...secrets, seal: null, unprovedNames: {}, events }));
}
