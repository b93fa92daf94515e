import { randomUUID } from 'node:crypto';
import { connect, type GraphqlSocket } from '../graphql-socket';
import { fail, type Table, type TableMeter, until } from '../workload';

export const FEED = `subscription ($gameId: ID!, $after: Int! = 0) { gameEvents(gameId: $gameId, after: $after) {
  __typename seq hash
  ... on CardsDealt { hands { seat cards } }
  ... on CardsExchanged { received { seat cards } }
  ... on DieRolled { suit }
  ... on CardPlayed { seat card }
  ... on TrickWon { seat points }
  state { waitingFor legalCards }
} }`;
const PLAY = 'mutation ($input: PlayCardInput!) { playCard(input: $input) { seq hash } }';
const PASS = 'mutation ($input: PassCardsInput!) { passCards(input: $input) { seq hash } }';
const CREATE = 'mutation ($input: CreateGameInput!) { createGame(input: $input) { id } }';
const ENTROPY = 'mutation ($gameId: ID!, $entropy: String!) { addEntropy(gameId: $gameId, entropy: $entropy) { seq } }';
const JOIN = 'mutation ($gameId: ID!, $entropy: String) { joinGame(gameId: $gameId, entropy: $entropy) { id } }';
export const LAST_SEQ = 'query ($id: ID!) { game(id: $id) { lastSeq } }';

interface Fed {
  readonly gameEvents: {
    readonly __typename: string;
    readonly seq: number;
    readonly hands?: readonly { readonly cards: string[] | null }[];
    readonly state: { readonly legalCards: readonly string[] };
  };
}

export async function post<Data>(url: string, query: string, variables: object = {}, token?: string): Promise<Data> {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token ? { authorization: `Bearer ${token}` } : {}) },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = (await response.json()) as { data: Data; errors?: unknown };
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

async function guestToken(url: string): Promise<string> {
  const signIn = 'mutation { signInAsGuest(name: "Bench") { token } }';
  return (await post<{ signInAsGuest: { token: string } }>(url, signIn)).signInAsGuest.token;
}

/** Four guests on the public API, with command ids and entropy, each checking that its feed has no gap. */
export async function openTable(
  urls: readonly string[],
  meter: TableMeter,
  rounds = 4,
): Promise<Table & { gameId(): string }> {
  const sockets = await Promise.all(urls.map(async (url) => connect(url, await guestToken(url))));
  const [host] = sockets;
  if (!host) throw new Error('A table needs seats');
  let current = { gameId: '', seen: [0] };

  function sit(socket: GraphqlSocket, index: number, { gameId, seen }: typeof current): void {
    socket.send(FEED, { gameId }, ({ gameEvents: event }: Fed) => {
      if (event.seq !== (seen[index] ?? 0) + 1)
        fail(`Seat ${index + 1} got seq ${event.seq} after ${seen[index] ?? 0}`);
      seen[index] = event.seq;
      const { legalCards } = event.state;
      if (legalCards.length > 0) {
        const card = legalCards[Math.floor(Math.random() * legalCards.length)];
        meter.turn(() =>
          socket.send(PLAY, { input: { gameId, card, commandId: randomUUID(), expectedSeq: event.seq } }),
        );
      } else if (event.hands) {
        meter.settled();
        socket.send(PASS, {
          input: { gameId, cards: event.hands[index]?.cards?.slice(0, 5), commandId: randomUUID() },
        });
      } else if (event.__typename === 'GameFinished' && index === 0) {
        meter.settled();
        starting = newGame(socket);
      }
    });
  }

  async function newGame(creator: GraphqlSocket): Promise<void> {
    const input = { seatCount: 4, rounds, commandId: randomUUID() };
    const { id: gameId } = (await creator.ask<{ createGame: { id: string } }>(CREATE, { input })).createGame;
    for (const socket of sockets)
      await socket.ask(socket === creator ? ENTROPY : JOIN, { gameId, entropy: randomUUID() });
    current = { gameId, seen: sockets.map(() => 0) };
    sockets.forEach((socket, index) => sit(socket, index, current));
  }

  let starting = newGame(host);
  await starting;

  return {
    gameId: () => current.gameId,
    async close() {
      await starting;
      const { gameId: id, seen } = current;
      const { game } = await host.ask<{ game: { lastSeq: number } }>(LAST_SEQ, { id });
      await until(() => seen.every((seq) => seq >= game.lastSeq), `every event of game ${id}`);
      for (const socket of sockets) socket.close();
    },
  };
}
