/** What a report is about. A dispute is about a game as played, and has none. */
export type Subject =
  | { readonly kind: 'NAME'; readonly playerId: string; readonly gameId: null }
  | { readonly kind: 'CHAT' | 'NOTE' | 'IMPORT'; readonly playerId: string; readonly gameId: string };

/** A storage contract. Every report on one subject joins one case, whose id says what that subject is. */
export const caseIdOf = ({ kind, gameId, playerId }: Subject): string =>
  [kind.toLowerCase(), gameId, playerId].filter((part) => part !== null).join('-');

/** Null for a dispute's case, whose id is its game's. */
export function subjectOf(caseId: string): Subject | null {
  const [kind, first = '', second = ''] = caseId.split('-');
  if (kind === 'name') return { kind: 'NAME', playerId: first, gameId: null };
  if (kind === 'chat') return { kind: 'CHAT', gameId: first, playerId: second };
  if (kind === 'note') return { kind: 'NOTE', gameId: first, playerId: second };
  return kind === 'import' ? { kind: 'IMPORT', gameId: first, playerId: second } : null;
}

/** Whether a ruling can remove what was reported. */
export const canTakeDown = (subject: Subject | null | undefined): boolean =>
  subject?.kind === 'IMPORT' || subject?.kind === 'NOTE';

/** A report's case has seats as a game's does: the first for whoever is reported, and one more for each reporter. */
export const REPORTED_SEAT = 1;
