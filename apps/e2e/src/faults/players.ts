import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Luck } from '@papayoo/engine/testing';
import { ApiError, httpClient, isMyTurn, type SeatState, type SocketClient, socketClient } from '@papayoo/testing';
import { type Acknowledgement, enter, fateOf, type Ledger, type Sent } from './ledger';
import { IN_TIME_MS } from './lost-turns';

export interface Arena {
  readonly urls: readonly string[];
  readonly ledger: Ledger;
  readonly luck: Luck;
  /** Every open client socket, for cutting. */
  readonly sockets: Set<SocketClient>;
  /** Set when the run has failed or been given up, so that every loop ends. */
  readonly signal: AbortSignal;
  readonly turnSeconds: number;
  /** The longest that a player thinks. */
  readonly thinkMs: number;
  /** While true, the players of this table send each move just in time, so that short faults span deadlines too. */
  readonly isSlow: () => boolean;
  readonly table: number;
}

type TimedState = SeatState & { readonly deadline: string };

export interface Player {
  readonly id: string;
  readonly token: string;
}

const RETRY_MS = 100;
const FEED = `subscription ($gameId: ID!, $after: Int!, $afterHash: String) {
  gameEvents(gameId: $gameId, after: $after, afterHash: $afterHash) { seq hash
  state { seq phase round deadline mySeat waitingFor passCount legalCards seats { hand } } } }`;
const PLAY = 'mutation ($input: PlayCardInput!) { receipt: playCard(input: $input) { seq hash } }';
const PASS = 'mutation ($input: PassCardsInput!) { receipt: passCards(input: $input) { seq hash } }';

const isRefusal = (error: unknown): error is ApiError => error instanceof ApiError && error.code !== 'UNAVAILABLE';

/** Sends one command, with one id, to any server until it is answered. */
export async function insist<Data>({ urls, luck, signal }: Arena, token: string | null, query: string, variables = {}) {
  const withId = { ...variables, commandId: randomUUID() };
  for (;;) {
    try {
      return await httpClient(luck.pick(urls), token).query<Data>(query, withId);
    } catch (error) {
      if (isRefusal(error)) throw error;
      await sleep(RETRY_MS, null, { signal });
    }
  }
}

/** Sends a move: now and then twice at once, or racing another move, and to a second server as well as its own. */
async function move(arena: Arena, socket: SocketClient, player: Player, gameId: string, state: SeatState) {
  const { ledger, luck, urls, signal } = arena;
  const hand = state.seats[(state.mySeat ?? 0) - 1]?.hand ?? [];
  const passing = state.phase === 'PASSING';
  const elsewhere = () => httpClient(luck.pick(urls), player.token);

  function command(choices: readonly string[]): Sent {
    const cards = luck.shuffled(choices).slice(0, passing ? state.passCount : 1);
    const sent = {
      gameId,
      playerId: player.id,
      commandId: randomUUID(),
      cards,
      receipts: [],
      refusals: [],
      attempts: 0,
      table: arena.table,
    };
    ledger.commands.push(sent);
    return sent;
  }

  async function send(sent: Sent, client = elsewhere()): Promise<void> {
    const { commandId, cards } = sent;
    const input = passing ? { cards, expectedRound: state.round } : { card: cards[0], expectedSeq: state.seq };
    sent.attempts++;
    const answer = client.send<{ receipt: Acknowledgement }>(passing ? PASS : PLAY, {
      input: { gameId, commandId, ...input },
    });
    enter(ledger, sent, await answer.catch(() => null));
  }

  const legal = passing ? hand : state.legalCards;
  const illegal = hand.filter((card) => !legal.includes(card));
  if (illegal.length > 0 && luck.below(10) === 0) await send(command(illegal), socket);

  let sent = command(legal);
  const rival = [() => send(sent), () => send(command(legal))][luck.below(8)];
  await Promise.all([send(sent, socket), rival?.()]);
  while (fateOf(sent) === 'unknown') {
    await sleep(RETRY_MS, null, { signal });
    // Sometimes the client forgets the id, as one that crashed would, and that command stays unknown for good.
    if (luck.below(4) === 0) sent = command(legal);
    await send(sent);
  }
  if (sent.refusals.some((code) => !['STALE', 'ALREADY_PASSED', 'WRONG_PHASE'].includes(code))) {
    ledger.surprises.push(`A legal move in game ${gameId} was refused as ${sent.refusals.join()}`);
  }
}

/** Follows the game through every reconnection, and moves whenever the feed says so. */
export async function playSeat(arena: Arena, player: Player, gameId: string): Promise<void> {
  const { ledger, luck, urls, sockets, signal } = arena;
  const events: Acknowledgement[] = [];
  ledger.feeds.push({ gameId, events });
  let passedIn = 0;
  for (let ended = false; !ended;) {
    // Only some name their game, since nothing may depend on it.
    const socket = socketClient(luck.pick(urls) + luck.pick(['', `?game=${gameId}`]), player.token);
    sockets.add(socket);
    try {
      const { seq: after = 0, hash: afterHash } = events.at(-1) ?? {};
      for await (const { state, ...event } of socket.subscribe<Acknowledgement & { state: TimedState }>(FEED, {
        gameId,
        after,
        afterHash,
      })) {
        events.push(event);
        if (!isMyTurn(state) || (state.phase === 'PASSING' && passedIn === state.round)) continue;
        if (state.phase === 'PASSING') passedIn = state.round;
        const [toldAt, deadline] = [Date.now(), Date.parse(state.deadline)];
        const waitMs = arena.isSlow() ? deadline - toldAt - 1.5 * IN_TIME_MS : luck.below(arena.thinkMs + 1);
        if (waitMs > 0) await sleep(waitMs, null, { signal });
        ledger.turns.push({ gameId, seat: state.mySeat ?? 0, seq: state.seq, deadline, toldAt, sentAt: Date.now() });
        await move(arena, socket, player, gameId, state);
      }
      ended = true;
    } catch (error) {
      if (isRefusal(error) || !(error instanceof Error) || !['SocketClosed', 'ApiError'].includes(error.name))
        throw error;
      await sleep(RETRY_MS, null, { signal });
    } finally {
      sockets.delete(socket);
      socket.drop();
    }
  }
}

export async function signIn(arena: Arena): Promise<Player> {
  const query = 'mutation { session: signInAsGuest(name: "Fault test") { token player { id } } }';
  const { session } = await insist<{ session: { token: string; player: { id: string } } }>(arena, null, query);
  return { token: session.token, id: session.player.id };
}

async function register(arena: Arena, { id, token }: Player): Promise<void> {
  const query = `mutation { register(handle: "p${id}", password: "${randomUUID()}") { id } }`;
  await insist(arena, token, query);
}

/** Three people and a bot play one game after another, for as long as `again` says. */
export async function playTable(arena: Arena, again: () => boolean, rated = false): Promise<void> {
  const [host, ...guests] = [await signIn(arena), await signIn(arena), await signIn(arena)] as const;
  if (rated) for (const player of [host, ...guests]) await register(arena, player);
  let played = 0;
  do {
    const create = `mutation ($commandId: ID) { createGame(input: { seatCount: 4, rounds: 1, rated: ${rated}, turnSeconds: ${arena.turnSeconds}, commandId: $commandId }) { id } }`;
    const { id } = (await insist<{ createGame: { id: string } }>(arena, host.token, create)).createGame;
    arena.ledger.games.push(id);
    for (const { token } of guests) {
      const join =
        'mutation ($id: ID!, $entropy: String, $commandId: ID) { joinGame(gameId: $id, entropy: $entropy, commandId: $commandId) { id } }';
      await insist(arena, token, join, { id, entropy: randomUUID() });
    }
    await insist(
      arena,
      host.token,
      'mutation ($id: ID!, $commandId: ID) { addBot(gameId: $id, commandId: $commandId) { id } }',
      { id },
    );
    await Promise.all([host, ...guests].map((player) => playSeat(arena, player, id)));
    played++;
  } while (again());
  if (!rated) return;
  for (const { id } of [host, ...guests]) {
    const query = `{ profile(playerId: "${id}") { rating { games } } }`;
    arena.ledger.claims.push({ kind: 'ratings', query, answer: { profile: { rating: { games: played } } } });
  }
}
