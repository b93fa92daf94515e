import type { Role } from '@papayoo/accounts';
import { quickMove } from '@papayoo/bots';
import { type GameState, seatView, type Setup, waitingFor } from '@papayoo/engine';
import { beginDraft, moveCommand, seatBot } from '@papayoo/games';
import { REAL_WORLD } from '@papayoo/guard';
import type { Services } from '../../../services';

// What the moderation tests share. It sets things up through the services, and leaves the API to the tests.

type Variables = Record<string, unknown>;

interface Client {
  query(text: string, variables?: Variables): Promise<unknown>;
}

interface Server<Visitor> {
  readonly services: Services;
  as(token: string): Visitor;
}

export async function person<Visitor>(server: Server<Visitor>, name: string, role: Role = 'PLAYER') {
  const { accounts, database } = server.services;
  const { token, player } = await accounts.signInAsGuest(name, null, { address: '', device: '' });
  if (role !== 'PLAYER') await database.prisma.player.update({ where: { id: player.id }, data: { role } });
  return { ...server.as(token), id: player.id, name, token };
}

interface TableOptions extends Partial<Setup> {
  readonly stopAt?: (state: GameState) => boolean;
  /** Whether the people add entropy. */
  readonly entropy?: boolean;
}

export const midRound = ({ tricks }: GameState): boolean => tricks.length === 2;

/** Stores a game of one round, in which bots take the seats left over. Returns its id. */
export async function storeGame(
  { services }: Pick<Server<unknown>, 'services'>,
  people: readonly { id: string; token: string }[],
  { stopAt = () => false, entropy = false, ...options }: TableOptions = {},
): Promise<string> {
  const host = await services.accounts.authenticate(people[0]?.token ?? '');
  const log = await services.games.store(host, null, null, (gameId) => {
    const table = { seatCount: 3, rounds: 1, creator: host.id, ...options };
    const draft = beginDraft(gameId, table, services);
    for (const { id } of people) {
      draft.run({ type: 'Join', playerId: id, bot: null, entropy: entropy ? services.random.hex(32) : null });
    }
    while (draft.state.phase === 'LOBBY') draft.run(seatBot(draft.state, 'EASY'));
    for (let [seat] = waitingFor(draft.state); seat && !stopAt(draft.state); [seat] = waitingFor(draft.state)) {
      const move = quickMove('NORMAL', seatView(draft.state, seat), seat, draft.state.seq);
      draft.run(moveCommand(move, seat, 'PLAYER'));
    }
    return draft;
  });
  return log.id;
}

const RULING = 'ruling { seq status mayAppeal mayDecide wouldReconsider measures { kind seat points until } }';
export const ENTRY = `{ seq kind author { name } text toSeats outcome reconsidered
  complaint { reason step accusedSeats pending } ${RULING} }`;
export const CASE = `{ id status viewedAs lastSeq step reasons complaintCount mayClaim mayRule mayReply holdsClaim
  claim { moderator { name } until } entries ${ENTRY} }`;

/** The value of an operation's one root field. */
export async function ask(client: Client, text: string, variables?: Variables): Promise<unknown> {
  return Object.values((await client.query(text, variables)) as object)[0];
}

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
export const gameOf = (client: Client, id: string, fields: string) =>
  ask(client, `{ game(id: "${id}") { ${fields} } }`);
export const auditOf = (client: Client, id: string, fields: string) =>
  ask(client, `{ audit(gameId: "${id}") { ${fields} } }`);

/** Claims and rules. Returns the ruling's seq. */
export async function settle(client: Client, gameId: string, ...measures: object[]): Promise<number> {
  await claim(client, gameId);
  return ((await rule(client, gameId, { measures })) as { lastSeq: number }).lastSeq;
}

/** A refusal's `reason`, or its code if it has none, or 'OK'. */
export const outcomeOf = (attempt: Promise<unknown>): Promise<unknown> =>
  attempt.then(
    () => 'OK',
    (error: unknown) => {
      const { extensions } = error as { extensions?: Variables };
      if (!extensions) throw error;
      return extensions['reason'] ?? extensions['limit'] ?? extensions['code'];
    },
  );
