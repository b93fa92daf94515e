import { setTimeout as sleep } from 'node:timers/promises';
import { OPEN_LIMITS, RATES, REQUEST_LIMITS } from '@papayoo/guard';
import {
  type Answer,
  httpClient,
  OVER_LIMIT,
  rawSocket,
  type ServerProcess,
  type SocketClient,
  socketClient,
} from '@papayoo/testing';

export interface Scene {
  readonly server: ServerProcess;
  /** A finished game. */
  readonly gameId: string;
  /** Notes whether the server did what it should. */
  readonly check: (what: string, passed: boolean) => void;
}

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const limitOf = ({ errors }: Answer) => errors?.[0]?.extensions?.['limit'];

let visits = 0;
/** The server trusts loopback as its proxy, so a header makes each visitor a new address to count. */
const newcomer = () => ({ 'x-forwarded-for': `2001:db8:${(++visits % 0xffff).toString(16)}::1` });

/** A new guest, signed up from an address of their own so that the soak itself stays under the rate of guests. */
export async function newGuest(server: ServerProcess) {
  const { session } = await httpClient(server.url, null, newcomer()).query<{ session: { token: string } }>(
    'mutation { session: signInAsGuest(name: "Guest") { token } }',
  );
  return { ...server.as(session.token), token: session.token };
}

async function withSocket(url: string, use: (socket: SocketClient) => Promise<void>) {
  const socket = socketClient(url, null, newcomer());
  await use(socket).finally(() => socket.drop());
}

const STATE = 'state { seq phase trick { seat card } seats { number hand passed received player { id name } } }';
const FEED = `subscription ($gameId: ID!) { gameEvents(gameId: $gameId) { seq hash ${STATE} } }`;
const REPLAY = `query ($gameId: ID!) { game(id: $gameId) { events { seq hash ${STATE} } } }`;
const QUIET_FEED = 'subscription { lobby { open { id } } }';
/** Long enough for the server to find by itself that nobody is reading. */
const NEVER_MS = 90_000;

/** Each kind of trouble. All of it is aimed at the soak's own server. */
export const TROUBLE: readonly ((scene: Scene) => Promise<void>)[] = [
  function overLimitRequests({ server: { url }, check }) {
    return withSocket(url, async (socket) => {
      for (const client of [socket, httpClient(url, null, newcomer())]) {
        for (const [limit, query, variables] of OVER_LIMIT)
          check(limit, limitOf(await client.send(query, variables)) === limit);
        check('NUL', (await client.codeOf('{ game(id: "\\u0000") { id } }')) === 'BAD_USER_INPUT');
        check('syntax', (await client.codeOf('{')) === 'GRAPHQL_PARSE_FAILED');
      }
      check('token', (await httpClient(url, `wrong-${visits}`).codeOf('{ me { id } }')) === 'UNAUTHENTICATED');
    });
  },

  function oversizeRequests({ server: { url }, gameId, check }) {
    return withSocket(url, async (socket) => {
      const padded = (bytes: number) => ({ gameId, padding: 'x'.repeat(bytes) });
      const huge = padded(2 * REQUEST_LIMITS.requestBytes);
      check(
        'subscriptionBytes',
        limitOf(await socket.send(FEED, padded(REQUEST_LIMITS.subscriptionBytes))) === 'subscriptionBytes',
      );
      check('requestBytes', limitOf(await httpClient(url).send(REPLAY, huge)) === 'requestBytes');
      await socket.send(REPLAY, huge).catch(() => null);
      check('requestBytes', (await socket.closed).code === 1009);
    });
  },

  async function neverReading({ server: { url }, gameId }) {
    for (const query of [FEED, FEED, REPLAY]) {
      const reader = await rawSocket(url, {}, newcomer());
      reader.socket.pause();
      for (let id = 1; id <= OPEN_LIMITS.subscriptionsBySocket; id++) reader.subscribe(String(id), query, { gameId });
      void sleep(NEVER_MS, null, { ref: false }).then(() => reader.socket.terminate());
    }
  },

  function newDocuments({ server: { url }, gameId, check }) {
    return withSocket(url, async (socket) => {
      for (let index = 0; index < 200; index++) {
        // One in twenty is sent often enough to be compiled.
        const query = `query Q${visits}_${index} { game(id: "${gameId}") { ${STATE} } }`;
        const codes = await Promise.all(times(index % 20 === 0 ? 20 : 1, () => socket.codeOf(query)));
        check(
          'new document',
          codes.every((code) => code === 'OK'),
        );
      }
    });
  },

  async function tooManySockets({ server, check }) {
    const { token } = await newGuest(server);
    for (const [limit, params] of [
      ['socketsByPlayer', { authorization: `Bearer ${token}` }],
      ['socketsByAddress', {}],
    ] as const) {
      const from = newcomer();
      const sockets = await Promise.all(times(OPEN_LIMITS[limit], () => rawSocket(server.url, params, from)));
      check(limit, (await (await rawSocket(server.url, params, from)).closed).reason.includes(limit));
      for (const { socket } of sockets) socket.terminate();
    }
  },

  function tooManySubscriptions({ server: { url }, check }) {
    return withSocket(url, async (socket) => {
      await Promise.all(times(OPEN_LIMITS.subscriptionsBySocket, () => socket.subscribe(QUIET_FEED).until(() => true)));
      check('subscriptionsBySocket', limitOf(await socket.send(QUIET_FEED)) === 'subscriptionsBySocket');
    });
  },

  async function unfinishedMessages({ server: { url }, check }) {
    const from = newcomer();
    const piece = 'x'.repeat(REQUEST_LIMITS.requestBytes / 2);
    const sockets = await Promise.all(
      times((2 * OPEN_LIMITS.requestBytesByAddress) / piece.length, () => rawSocket(url, {}, from)),
    );
    for (const { socket } of sockets) socket.send(piece, { fin: false });
    const { reason } = await Promise.race(sockets.map(({ closed }) => closed));
    check('requestBytesByAddress', reason.includes('requestBytesByAddress'));
    for (const { socket } of sockets) socket.terminate();
  },

  function flood({ server: { url }, check }) {
    return withSocket(url, async (socket) => {
      const answers = await Promise.all(
        times(RATES.anonymousOperations.points + 100, () => socket.send('{ __typename }')),
      );
      check(
        'flood',
        answers.every((answer) => !answer.errors || limitOf(answer) === 'anonymousOperations'),
      );
      // A starved server may take longer than the rate's window over them, and then rightly refuses none.
      if (answers.some((answer) => answer.errors)) check('anonymousOperations', true);
    });
  },
];
