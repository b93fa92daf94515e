import { randomUUID } from 'node:crypto';
import type { Client, Variables } from './client';
import type { Visitor } from './server';

export interface TableOptions extends Variables {
  /** Who takes seats 2 and up, in order. */
  readonly guests?: readonly Client[];
  /** How many EASY bots sit down after them. By default, enough to fill the table. */
  readonly bots?: number;
  readonly seatCount?: number;
}

/** Creates a game, of three seats and one round unless the rest of `options` says otherwise, and returns its id. */
export async function openTable(host: Client, options: TableOptions = {}): Promise<string> {
  const {
    guests = [],
    seatCount = Math.max(3, guests.length + 1),
    bots = seatCount - guests.length - 1,
    ...input
  } = options;
  const { createGame } = await host.query<{ createGame: { id: string; inviteCode: string | null } }>(
    'mutation ($input: CreateGameInput!) { createGame(input: $input) { id inviteCode } }',
    { input: { rounds: 1, seatCount, ...input } },
  );
  const { id, inviteCode } = createGame;
  // The game's id follows from the server's seed, so the deals do too.
  const entropy = (seat: number) => ({ id, inviteCode, entropy: `${id} seat ${seat}` });
  await host.query(
    'mutation ($id: ID!, $entropy: String!) { addEntropy(gameId: $id, entropy: $entropy) { seq } }',
    entropy(1),
  );
  for (const [index, guest] of guests.entries()) {
    await guest.query(
      'mutation ($id: ID!, $entropy: String, $inviteCode: String) { joinGame(gameId: $id, entropy: $entropy, inviteCode: $inviteCode) { id } }',
      entropy(index + 2),
    );
  }
  for (let added = 0; added < bots; added++) {
    await host.query('mutation ($id: ID!) { addBot(gameId: $id, level: EASY) { id } }', { id });
  }
  return id;
}

export interface SeatState {
  readonly seq: number;
  readonly phase: string;
  readonly round: number;
  readonly mySeat: number | null;
  readonly waitingFor: readonly number[];
  readonly passCount: number;
  readonly legalCards: readonly string[];
  readonly trick: readonly { readonly card: string }[];
  readonly seats: readonly { readonly hand: readonly string[] | null }[];
}

export interface Receipt {
  readonly gameId: string;
  readonly seq: number;
  readonly hash: string;
  readonly statement: string | null;
  readonly signature: string | null;
  readonly keyId: string | null;
}

const STATE = 'state { seq phase round mySeat waitingFor passCount legalCards trick { card } seats { hand } }';
const RECEIPT = '{ gameId seq hash statement signature keyId }';

/** The latest state, as `client` sees it. */
export async function seatState(client: Client, gameId: string): Promise<SeatState> {
  const { game } = await client.query<{ game: { state: SeatState } }>(
    `query ($gameId: ID!) { game(id: $gameId) { ${STATE} } }`,
    { gameId },
  );
  return game.state;
}

export const isMyTurn = ({ mySeat, waitingFor }: SeatState): boolean => mySeat !== null && waitingFor.includes(mySeat);

/** Passes the first cards of the hand, or plays the first legal card. */
export async function makeMove(
  client: Client,
  gameId: string,
  state: SeatState,
  commandId: string = randomUUID(),
): Promise<Receipt> {
  const hand = state.seats[(state.mySeat ?? 0) - 1]?.hand ?? [];
  const [mutation, move] =
    state.phase === 'PASSING'
      ? [
          `mutation ($input: PassCardsInput!) { receipt: passCards(input: $input) ${RECEIPT} }`,
          { cards: hand.slice(0, state.passCount) },
        ]
      : [
          `mutation ($input: PlayCardInput!) { receipt: playCard(input: $input) ${RECEIPT} }`,
          { card: state.legalCards[0] },
        ];
  const { receipt } = await client.query<{ receipt: Receipt }>(mutation, { input: { gameId, commandId, ...move } });
  return receipt;
}

/**
 * Plays a player's seat over a socket of its own until the game ends, or until `stopAt` holds at one of its turns, before
 * it moves.
 */
export async function playSeat(
  player: Visitor,
  gameId: string,
  stopAt: (state: SeatState) => boolean = () => false,
): Promise<{ state: SeatState; receipts: Receipt[] }> {
  const socket = player.socket();
  const receipts: Receipt[] = [];
  try {
    let state = await seatState(socket, gameId);
    const feed = socket.subscribe<{ state: SeatState }>(
      `subscription ($gameId: ID!, $after: Int!) { gameEvents(gameId: $gameId, after: $after) { ${STATE} } }`,
      { gameId, after: state.seq - 1 },
    );
    for await ({ state } of feed) {
      // States from before the last move still show it as owed.
      if (!isMyTurn(state) || state.seq < (receipts.at(-1)?.seq ?? 0)) continue;
      if (stopAt(state)) break;
      receipts.push(await makeMove(socket, gameId, state));
    }
    return { state, receipts };
  } finally {
    socket.drop();
  }
}

/** A whole game of `host` against bots. Returns its id. */
export async function playGame(host: Visitor, options: Omit<TableOptions, 'guests'> = {}): Promise<string> {
  const gameId = await openTable(host, options);
  await playSeat(host, gameId);
  return gameId;
}
