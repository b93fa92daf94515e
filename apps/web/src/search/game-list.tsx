import type { ReactNode } from 'react';
import { type Pages, usePages } from '../api';
import { FindGamesDocument, type GameFilter } from '../generated/graphql';
import { useText } from '../language';
import { Button, Empty, ErrorNotice, Loading } from '../ui';
import { messages } from './card-messages';
import { GameCard, type Listed } from './game-card';
import styles from './game-card.module.css';

/** Fills rows of one, two or three cards. */
const PAGE_SIZE = 18;

export function GameGrid({ games, about }: { games: readonly Listed[]; about?: string }) {
  return (
    <ul className={styles.grid}>
      {games.map((game) => (
        <GameCard key={game.id} game={game} about={about} />
      ))}
    </ul>
  );
}

export const useGames = (filter: GameFilter, first = PAGE_SIZE): Pages<Listed> =>
  usePages(FindGamesDocument, { filter, first }, ({ games }) => ({
    items: games.nodes,
    next: games.pageInfo.endCursor,
  }));

export function GameList({ games, about, empty }: { games: Pages<Listed>; about?: string; empty: ReactNode }) {
  const t = useText(messages);
  if (games.loading) return <Loading />;
  return (
    <>
      {games.items.length > 0 ? <GameGrid games={games.items} about={about} /> : !games.error && <Empty>{empty}</Empty>}
      <ErrorNotice error={games.error} />
      {games.more && (
        <Button className={styles.more} icon="down" busy={games.loadingMore} onClick={games.more}>
          {t('more')}
        </Button>
      )}
    </>
  );
}
