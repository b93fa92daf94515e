import type { BotLevel, Options } from '@papayoo/engine';
import { pause } from '../backoff';
import type { Connection } from '../connection';
import { ApiError } from '../error';
import { randomEntropy } from '../random';
import { type Receipt, RECEIPT_FIELDS, type Results } from './results';

/** The API's `CreateGameInput`, and who else sits down. */
export interface TableOptions extends Partial<Options> {
  readonly seatCount: number;
  /** The service's own bots. */
  readonly bots?: readonly BotLevel[];
  /** The ids of people or programs. */
  readonly invite?: readonly string[];
}

export interface Table {
  readonly id: string;
  /** Only a private table has one. */
  readonly inviteCode: string | null;
}

const CREATE = 'mutation ($input: CreateGameInput!) { table: createGame(input: $input) { id inviteCode } }';
const ADD_BOT = `mutation ($gameId: ID!, $level: BotLevel!, $commandId: ID) {
  addBot(gameId: $gameId, level: $level, commandId: $commandId) { id } }`;
const INVITE =
  'mutation ($gameId: ID!, $playerId: ID!) { invitePlayer(gameId: $gameId, playerId: $playerId) { status } }';
const LOBBY = `query ($gameId: ID!, $inviteCode: String) {
  game(id: $gameId, inviteCode: $inviteCode) { commitment state { hostSeat mySeat seats { hasEntropy } } } }`;
const ADD_ENTROPY = `mutation ($gameId: ID!, $entropy: String!, $commandId: ID) {
  receipt: addEntropy(gameId: $gameId, entropy: $entropy, commandId: $commandId) { ${RECEIPT_FIELDS} } }`;
const JOIN = `mutation ($gameId: ID!, $entropy: String, $inviteCode: String, $commandId: ID) {
  joinGame(gameId: $gameId, entropy: $entropy, inviteCode: $inviteCode, commandId: $commandId) { id } }`;
const REMATCH = 'mutation ($gameId: ID!) { rematch(gameId: $gameId) { game { id } inviteCode } }';
const TODAY = '{ dailyDeals { id } }';
const ENTER = 'mutation ($setId: ID!) { table: enterDealSet(id: $setId) { id inviteCode } }';
const LEAVE = 'mutation ($gameId: ID!, $commandId: ID) { leaveGame(gameId: $gameId, commandId: $commandId) { seq } }';

interface Lobby {
  commitment: string | null;
  state: { hostSeat: number | null; mySeat: number | null; seats: { hasEntropy: boolean }[] };
}

const HOST_WAITS = 10;
const HOST_WAIT_MS = 500;

export type Tables = ReturnType<typeof createTables>;

/** The ways to a seat. Each reads the commitment first and draws its entropy after, so the server cannot choose the deals. */
export function createTables({ command, persist }: Connection, results: Results) {
  async function lobbyOf(gameId: string, inviteCode: string | null = null): Promise<Lobby> {
    const { game } = await persist<{ game: Lobby | null }, object>(LOBBY, { gameId, inviteCode });
    if (game) return game;
    const message = `There is no game ${gameId}, or it is private and needs an invite code.`;
    throw new ApiError({ message, extensions: { code: 'NOT_FOUND' } });
  }

  /** Takes a seat if need be, and adds entropy if the seat has none. */
  const sit = (gameId: string, inviteCode: string | null = null): Promise<void> =>
    results.inOrder(gameId, async (kept) => {
      const { commitment, state } = await lobbyOf(gameId, inviteCode);
      if (state.mySeat !== null && state.seats[state.mySeat - 1]?.hasEntropy) return;
      const entropy = randomEntropy();
      if (state.mySeat === null) {
        await command(JOIN, (commandId) => ({ gameId, entropy, inviteCode, commandId }));
      } else {
        const added = await command<{ receipt: Receipt }, object>(ADD_ENTROPY, (commandId) => ({
          gameId,
          entropy,
          commandId,
        }));
        kept.receipts.push(added.receipt);
      }
      kept.commitment = commitment;
      kept.entropy.push(entropy);
    });

  return {
    sit,

    async open({ bots = [], invite = [], ...options }: TableOptions): Promise<Table> {
      const { table } = await command<{ table: Table }, object>(CREATE, (commandId) => ({
        input: { ...options, commandId },
      }));
      const gameId = table.id;
      try {
        await sit(gameId);
        for (const playerId of invite) await persist(INVITE, { gameId, playerId });
        for (const level of bots) await command(ADD_BOT, (commandId) => ({ gameId, level, commandId }));
      } catch (error) {
        // The caller never learns its id, so it would only stand in the lobby.
        await command(LEAVE, (commandId) => ({ gameId, commandId })).catch(() => undefined);
        throw error;
      }
      return table;
    },

    /** A set's deals were fixed before anyone entered, so it takes no entropy. */
    async enterDeals(given?: string): Promise<Table & { readonly setId: string }> {
      const setId = given ?? (await persist<{ dailyDeals: { id: string } }, object>(TODAY, {})).dailyDeals.id;
      return { ...(await persist<{ table: Table }, object>(ENTER, { setId })).table, setId };
    },

    async joinRematch(endedId: string): Promise<void> {
      type Answer = { rematch: { game: { id: string }; inviteCode: string | null } };
      const { game, inviteCode } = (await persist<Answer, object>(REMATCH, { gameId: endedId })).rematch;
      // Taking the last seat at once would deal the cards before the host had added entropy.
      for (let waits = 0; waits < HOST_WAITS; waits++) {
        const { hostSeat, mySeat, seats } = (await lobbyOf(game.id, inviteCode)).state;
        // The offer's table was cancelled, and asking has opened another, which nobody wants.
        if (mySeat !== null && mySeat === hostSeat) {
          await command(LEAVE, (commandId) => ({ gameId: game.id, commandId }));
          return;
        }
        if (seats[(hostSeat ?? 0) - 1]?.hasEntropy) break;
        await pause({}, HOST_WAIT_MS);
      }
      await sit(game.id, inviteCode);
    },
  };
}
