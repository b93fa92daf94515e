import type { BotLevel } from '@papayoo/engine';
import { ApiError, command, randomEntropy } from '../api';
import {
  AddEntropyDocument,
  type CommittedGameFragment,
  type CreateGameInput,
  OpenTableDocument,
  RematchDocument,
  SeatBotDocument,
} from '../generated/graphql';
import type { GameAddress } from './address';
import { keepCommitment, keepEntropy, keepReceipt } from './browser-evidence';
import { logOnJoining } from './follow';
import { takeSeat } from './take-seat';

// The order is the proof: the commitment is kept, then entropy is drawn, and only then may the last seat fill.

export function commitmentIn({ events }: CommittedGameFragment): string | null {
  const [created] = events ?? [];
  return created?.type === 'GameCreated' ? created.commitment : null;
}

/** For a player already seated. False if the seat had added its entropy already, or the game has started. */
export async function addEntropy(gameId: string, commitment: string | null): Promise<boolean> {
  keepCommitment(gameId, commitment);
  const entropy = randomEntropy();
  try {
    const added = await command(AddEntropyDocument, (commandId) => ({ gameId, entropy, commandId }));
    keepEntropy(gameId, entropy);
    keepReceipt(added.addEntropy);
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'WRONG_PHASE') return false;
    throw error;
  }
}

export async function seatBots(gameId: string, levels: readonly BotLevel[]): Promise<void> {
  for (const level of levels) await command(SeatBotDocument, (commandId) => ({ gameId, level, commandId }));
}

/** A table to open, and the bots to seat at it. */
export interface TablePlan {
  readonly input: Omit<CreateGameInput, 'commandId'>;
  readonly bots: BotLevel[];
}

/** Returns the new table's id. */
export async function openTable({ input, bots }: TablePlan): Promise<string> {
  const { createGame: game } = await command(OpenTableDocument, (commandId) => ({ input: { ...input, commandId } }));
  await addEntropy(game.id, commitmentIn(game));
  await seatBots(game.id, bots);
  return game.id;
}

export async function joinTable(address: GameAddress, commitment: string | null): Promise<void> {
  const events = await takeSeat(address, commitment, command);
  if (events) logOnJoining.set({ id: address.id, events });
}

/** The first to ask hosts the new table and seats the same bots. The others join it. */
export async function rematch(gameId: string): Promise<GameAddress> {
  const { game, inviteCode, missingBots } = (await command(RematchDocument, () => ({ gameId }))).rematch;
  if (game.state?.mySeat === null) {
    // A table that has filled can still be watched, and its host may have a bot's seat to give.
    await joinTable({ id: game.id, inviteCode }, commitmentIn(game)).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.code === 'GAME_FULL')) throw error;
    });
  } else {
    // Asking again goes on from wherever an earlier try was cut off.
    await addEntropy(game.id, commitmentIn(game));
    if (game.state?.mySeat === game.state?.hostSeat) await seatBots(game.id, missingBots);
  }
  return { id: game.id, inviteCode };
}
