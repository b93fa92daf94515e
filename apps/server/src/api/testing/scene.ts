import type { Role } from '@papayoo/accounts';
import { quickMove } from '@papayoo/bots';
import { type GameState, seatView, type Setup, waitingFor } from '@papayoo/engine';
import { beginDraft, moveCommand, seatBot } from '@papayoo/games';
import type { Services } from '../../services';

// What the API's tests share. It sets things up through the services, and leaves the API to the tests.

export type Variables = Record<string, unknown>;

export interface Client {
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

/** The value of an operation's one root field. */
export async function ask(client: Client, text: string, variables?: Variables): Promise<unknown> {
  return Object.values((await client.query(text, variables)) as object)[0];
}

export const gameOf = (client: Client, id: string, fields: string) =>
  ask(client, `{ game(id: "${id}") { ${fields} } }`);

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

/** Sends a mutation with these arguments, written out. */
export function send(client: Client, field: string, args: Variables, selection = ''): Promise<unknown> {
  const written = Object.entries(args).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return ask(client, `mutation { ${field}(${written.join(', ')}) ${selection} }`);
}
