import { ApiError, request } from '../api';
import type { GameAddress } from '../game';
import { GameEvidenceDocument, ListedKeysDocument } from '../generated/graphql';
import { saveFile } from '../ui';

export async function fetchEvidence({ id, inviteCode }: GameAddress): Promise<string> {
  const { game } = await request(GameEvidenceDocument, { id, inviteCode });
  if (game?.evidence) return game.evidence;
  throw new ApiError({ message: 'The server gave no evidence for this game.', extensions: { code: 'NOT_FOUND' } });
}

export const fetchKeys = async (): Promise<string[]> =>
  (await request(ListedKeysDocument, {})).signingKeys.map(({ publicKey }) => publicKey);

export const saveEvidence = (gameId: string, text: string): void =>
  saveFile(`papayoo-${gameId}.evidence.json`, text, 'application/json');
