import { REAL_WORLD } from '@papayoo/guard';
import { ask, type Client, type Variables } from '../../testing/scene';

export * from '../../testing/scene';

const RULING = 'ruling { seq status mayAppeal mayDecide wouldReconsider measures { kind seat points until } }';
export const ENTRY = `{ seq kind author { name } text toSeats outcome reconsidered
  complaint { reason step accusedSeats pending } ${RULING} }`;
export const CASE = `{ id status viewedAs lastSeq step reasons complaintCount mayClaim mayRule mayReply holdsClaim
  claim { moderator { name } until } entries ${ENTRY} }`;

const withInput =
  (field: string, type: string, usual: Variables) =>
  (client: Client, gameId: string, input = {}) =>
    ask(client, `mutation ($input: ${type}!) { ${field}(input: $input) ${CASE} }`, {
      input: { gameId, commandId: REAL_WORLD.random.id(), ...usual, ...input },
    });

const withText =
  (field: string) =>
  (client: Client, gameId: string, text: string, more = '') =>
    ask(client, `mutation ($gameId: ID!, $text: String!) { ${field}(gameId: $gameId, text: $text ${more}) ${CASE} }`, {
      gameId,
      text,
    });

export const dispute = withInput('disputeGame', 'DisputeInput', { step: 1, reason: 'ABUSE', text: 'They were rude.' });
export const rule = withInput('ruleOnCase', 'RulingInput', { measures: [{ kind: 'DISMISS' }], reason: 'As I saw it.' });
export const decideAppeal = withInput('decideAppeal', 'AppealDecisionInput', { outcome: 'REVERSED', reason: 'No.' });
export const reply = withText('replyToCase');
export const note = withText('addCaseNote');
export const write = withText('writeToParties');

export const appeal = (client: Client, gameId: string, ruling: number) =>
  withText('appealRuling')(client, gameId, 'That is unfair.', `ruling: ${ruling}`);
export const claim = (client: Client, gameId: string) =>
  ask(client, `mutation { claimCase(gameId: "${gameId}") ${CASE} }`);
export const release = (client: Client, gameId: string) =>
  ask(client, `mutation { releaseCase(gameId: "${gameId}") ${CASE} }`);
export const caseOf = (client: Client, gameId: string) => ask(client, `{ case(gameId: "${gameId}") ${CASE} }`);
export const auditOf = (client: Client, id: string, fields: string) =>
  ask(client, `{ audit(gameId: "${id}") { ${fields} } }`);

export const report = (client: Client, input: Variables) =>
  ask(client, 'mutation ($input: ReportInput!) { report(input: $input) { id } }', {
    input: { text: 'Rude.', ...input },
  });

/** Claims and rules. Returns the ruling's seq. */
export async function settle(client: Client, gameId: string, ...measures: object[]): Promise<number> {
  await claim(client, gameId);
  return ((await rule(client, gameId, { measures })) as { lastSeq: number }).lastSeq;
}
