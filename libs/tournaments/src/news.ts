import type { Transaction } from '@papayoo/accounts';
import type { News } from '@papayoo/table-life';
import { currentSitting, type Tournament } from './rules/tournament';

const WORTH_TELLING_MS = 3_600_000;

/** Where each entrant who has an account sits in the running sitting. */
function placesIn(tournament: Tournament) {
  return (currentSitting(tournament)?.tables ?? []).flatMap(({ id, number: tableNumber, entrants }) =>
    entrants.flatMap((entrant) => {
      const playerId = tournament.entrants[entrant - 1]?.playerId;
      return playerId ? [{ playerId, tableNumber, occasion: id }] : [];
    }),
  );
}

/** Tells those whom a command has given a table, or another table. */
export async function keepSeatNews(
  news: News,
  tx: Transaction,
  { id, at }: { id: string; at: number },
  before: Tournament,
  after: Tournament,
): Promise<void> {
  const path = `/tournaments/${id}/`;
  const [was, is] = [new Map(placesIn(before).map((place) => [place.playerId, place.occasion])), placesIn(after)];
  const seated = is.map(({ playerId }) => playerId);
  if ([...was.keys()].some((playerId) => !seated.includes(playerId))) {
    await news.withdraw(tx, { path, kinds: ['SEATED'], exceptFor: seated });
  }
  const moved = is.filter(({ playerId, occasion }) => was.get(playerId) !== occasion);
  await news.keep(
    tx,
    moved.map((place) => ({ ...place, kind: 'SEATED', path, until: at + WORTH_TELLING_MS })),
  );
}
