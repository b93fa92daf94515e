/** What it takes to open a game. The code is needed only for a private game, by someone not seated in it. */
export interface GameAddress {
  readonly id: string;
  readonly inviteCode: string | null;
}

/** With a step, the replay at that seq. Without, the table while the game lasts. */
export function gamePath(id: string, inviteCode: string | null = null, step?: number): string {
  const query = new URLSearchParams();
  if (inviteCode !== null) query.set('invite', inviteCode);
  if (step !== undefined) query.set('step', String(step));
  const search = query.toString();
  return `/games/${encodeURIComponent(id)}/${search && `?${search}`}`;
}

/** The variables by which an operation names a game. */
export const addressOf = ({ id, inviteCode }: GameAddress) => ({ gameId: id, inviteCode });
