import { type GameAddress, gamePath } from '../game';
import { addRefusals } from '../language';
import { refusals } from './refusal-messages';

// Every screen of this folder loads this file. So the words come with them, and an invitation's page does without.
addRefusals(refusals);

/** The parameter of a game's address that names a shared replay. It is also the id of its panel. */
export const TOGETHER = 'together';

export const replayPath = ({ id, inviteCode }: GameAddress, replayId: string, step?: number): string => {
  const path = gamePath(id, inviteCode, step);
  return `${path}${path.includes('?') ? '&' : '?'}panel=${TOGETHER}&${TOGETHER}=${encodeURIComponent(replayId)}`;
};
