import type { Accounts } from '@papayoo/accounts';
import type { Games, GameView } from '@papayoo/games';

/** The part of the core that says what a visitor may see. */
export interface Sources {
  readonly games: Games;
  readonly accounts: Accounts;
}

/** Where in a game a link points, as the studio's address has it. */
export interface Place {
  readonly step: number | null;
  readonly seat: number | null;
}

export const NO_PLACE: Place = { step: null, seat: null };

export type Language = 'en' | 'fr';

/**
 * A game as a signed-out visitor with no invite code sees it, which is all that other sites are ever given. Null for a
 * private game, one whose shared deals are still secret, one that was taken down, and any game of a members-only site.
 */
export async function viewFromOutside({ games, accounts }: Sources, gameId: string) {
  if ((await accounts.admission.current()) === 'MEMBERS_ONLY') return null;
  return games.find(gameId, { caller: null, inviteCode: null });
}

/** The nearest thing to `place` that the game has, as the studio finds it. */
export function placeIn(view: GameView, { step, seat }: Place): Place & { readonly step: number } {
  let opening = 1;
  while (step === null && opening < view.seq && view.eventAt(opening).type !== 'CardsDealt') opening++;
  return {
    step: Math.min(step ?? opening, view.seq),
    seat: seat !== null && seat <= view.latest.seats.length ? seat : null,
  };
}

/** The query of an address, without what is null. It is empty, or starts with a question mark. */
export function searchOf(parameters: Partial<Place> & { readonly lang?: Language }): string {
  const given = Object.entries(parameters).flatMap(([name, value]) => (value === null ? [] : `${name}=${value}`));
  return given.length === 0 ? '' : `?${given.join('&')}`;
}

export const picturePath = (gameId: string, { step, seat }: Place, lang: Language): string =>
  `/games/${gameId}/picture.png${searchOf({ step, seat, lang })}`;
