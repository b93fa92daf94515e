import { type Connection, randomEntropy } from '@papayoo/client';
import { JoinTableDocument, type LoggedEventFragment } from '../generated/graphql';
import type { GameAddress } from './address';
import { keepCommitment, keepEntropy } from './browser-evidence';

export type SendCommand = Connection['command'];

/** Gives the log as the new player sees it. The commitment is kept before the entropy is drawn. */
export async function takeSeat(
  { id: gameId, inviteCode }: GameAddress,
  commitment: string | null,
  command: SendCommand,
): Promise<LoggedEventFragment[] | null> {
  keepCommitment(gameId, commitment);
  const entropy = randomEntropy();
  const { joinGame } = await command(JoinTableDocument, (commandId) => ({ gameId, inviteCode, entropy, commandId }));
  keepEntropy(gameId, entropy);
  return joinGame.events;
}
