import { createConnection } from '../connection';
import { ApiError } from '../error';
import type { Platform } from '../platform';
import { endpointBehind } from '../redirect';
import type { Strategy } from './move';
import { answerOffer, type Offer } from './offers';
import { createQueue, type QueueOptions } from './queue';
import { createResults, type Result } from './results';
import { createTables, type Table, type TableOptions } from './tables';
import { takeTurn } from './take-turn';
import { TURN_FIELDS, type WireTurn } from './turn';

export interface ConnectOptions {
  /** The server's root, such as http://127.0.0.1:4000. */
  readonly url: string;
  /** Without one, the client signs in as a new guest. */
  readonly token?: string | undefined;
  /** That guest's name. */
  readonly name?: string | undefined;
  /** Told of what went wrong without stopping the client. By default it is written to the console. */
  readonly onError?: ((error: Error) => void) | undefined;
}

export interface Bot extends Strategy {
  /** By default a program or a new guest accepts every offer, and a person's offers are left to them. */
  accepts?(offer: Offer): boolean | Promise<boolean>;
  onEnd?(result: Result): unknown;
}

export interface Client {
  readonly me: {
    readonly id: string;
    readonly name: string;
    readonly isProgram: boolean;
    readonly ownerId: string | null;
  };
  readonly token: string;
  /** Plays every game of the account, present and future. Resolves on `close`, and rejects if the token is refused. */
  play(bot: Bot): Promise<void>;
  openTable(options: TableOptions): Promise<Table>;
  join(gameId: string, inviteCode?: string): Promise<void>;
  /** Waits in the queue of Play now, where programs meet only programs. Resolves once the cards are dealt. */
  queue(options?: QueueOptions): Promise<Table>;
  /** Starts the account's one game of today's deals, or of the set or challenge with this id. Gives it again if it exists. */
  enterDeals(setId?: string): Promise<Table & { readonly setId: string }>;
  /** Resolves once that game has ended. */
  result(gameId: string): Promise<Result>;
  /** Any query or mutation, sent until it is answered: give a mutation its `commandId`. Throws an `ApiError`. */
  request<Data = unknown>(operation: string, variables?: object): Promise<Data>;
  close(): void;
}

const ME = '{ me { id name isProgram owner { id } } }';
const GUEST = 'mutation ($name: String!) { signInAsGuest(name: $name) { token } }';
const NEWS = 'subscription { myNews { kind gameId } }';
const TURNS = `subscription { myTurns { ${TURN_FIELDS} } }`;
/** A server that dies between a game's last commit and its news tells nobody. */
const RECHECK_MS = 60_000;

type Me = Omit<Client['me'], 'ownerId'> & { owner: { id: string } | null };
type News = { myNews: { kind: string; gameId: string } };

function endpointOf(url: string): string {
  if (!/^https?:\/\/./i.test(url)) throw new TypeError("url must be the server's root, such as http://127.0.0.1:4000.");
  const { origin, pathname } = new URL(url);
  return `${origin}${pathname.replace(/\/(graphql\/?)?$/, '')}/graphql`;
}

/** Fails at once if the server does not answer or the token is refused. From then on, it outlasts any outage. */
export async function connectOn(platform: Platform, options: ConnectOptions): Promise<Client> {
  const { name = 'Program', onError = (error: Error) => console.error(error.message) } = options;
  const given = options.token?.trim() ?? '';
  if (!/^[\x21-\x7e]*$/.test(given)) throw new TypeError('The token holds a character that no token has.');
  const url = await endpointBehind(endpointOf(options.url));
  let token = given || null;
  const closing = new AbortController();
  const { signal } = closing;
  const socketUrl = () => url.replace(/^http/, 'ws');
  const connection = createConnection({ platform, url, socketUrl, token: () => token, patient: true, signal });
  token ??= (await connection.request<{ signInAsGuest: { token: string } }, object>(GUEST, { name })).signInAsGuest
    .token;
  const { me: account } = await connection.request<{ me: Me | null }, object>(ME, {});
  if (account === null) {
    const message = `The token did not reach ${url}. A proxy on the way must pass the Authorization header on.`;
    throw new ApiError({ message, extensions: { code: 'UNAUTHENTICATED' } });
  }
  const { owner, ...me } = account;

  let bot: Bot | undefined;
  let refusal: Error | undefined;
  const report = (error: unknown) =>
    signal.aborted || onError(error instanceof Error ? error : new Error(String(error)));
  const results = createResults(connection, (result) =>
    Promise.resolve()
      .then(() => bot?.onEnd?.(result))
      .catch(report),
  );
  const tables = createTables(connection, results);
  const feeds = new Map<string, () => void>();
  let timer: ReturnType<typeof setInterval> | undefined;

  function close(): void {
    closing.abort(refusal ?? new Error('The client was closed.'));
    clearInterval(timer);
    for (const stop of feeds.values()) stop();
    connection.reconnect();
    results.abort(signal.reason);
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The handler says what its operation selects.
  function follow<Data>(operation: string, handle: (data: Data) => Promise<unknown>): void {
    signal.throwIfAborted();
    feeds.get(operation)?.();
    const next = (data: Data) => void handle(data).catch(report);
    function error(cause: Error) {
      refusal = cause;
      close();
    }
    feeds.set(
      operation,
      connection.subscribe(operation, () => ({}), { next, error }),
    );
    timer ??= setInterval(() => void results.checkAll().catch(report), RECHECK_MS);
  }

  async function hear({ myNews: { kind, gameId } }: News): Promise<void> {
    if (kind === 'CONNECTED') await results.checkAll();
    if (kind === 'GAME_ENDED') await results.check(gameId);
    if (!bot) return;
    if (kind === 'TABLE_READY') await tables.sit(gameId);
    const accepts = bot.accepts?.bind(bot) ?? (me.isProgram || !given ? () => true : null);
    if (accepts && (kind === 'INVITED' || kind === 'REMATCH_OFFERED'))
      await answerOffer(connection, tables, { kind, gameId }, accepts);
  }

  return {
    me: { ...me, ownerId: owner?.id ?? null },
    token,
    openTable: tables.open,
    join: tables.sit,
    queue: createQueue(connection, tables, signal),
    enterDeals: tables.enterDeals,
    request: (operation, variables = {}) => connection.persist(operation, variables),
    close,

    async result(gameId) {
      signal.throwIfAborted();
      if (!feeds.has(NEWS)) follow(NEWS, hear);
      return results.of(gameId);
    },

    async play(player) {
      if (bot) throw new Error('This client is playing already. Connect another for a second bot.');
      bot = player;
      follow(NEWS, hear);
      follow(TURNS, ({ myTurns: turn }: { myTurns: WireTurn }) =>
        results.inOrder(turn.gameId, (kept) => takeTurn(connection, player, turn, kept, report)),
      );
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
      if (refusal) throw refusal;
    },
  };
}
