import Link from 'next/link';
import { useId, useState } from 'react';
import { useMe, useQuery } from '../api';
import { MyTablesDocument } from '../generated/graphql';
import { useText } from '../language';
import { awaits, GameLine, type Listed } from '../search/game-card';
import { Slot } from '../slots';
import { classes, Ways } from '../ui';
import styles from './home.module.css';
import { messages } from './messages';

type Games = readonly Listed[];

/** The reader's unfinished games, and the last that they finished. */
export function useMyGames(): { current: Games; recent: Games; known: boolean } {
  const { me, loading } = useMe();
  // One damaged game has no state, and must not hide the others.
  const { data } = useQuery(MyTablesDocument, me && { recent: 3 }, { partial: true });
  const known = me ? data !== undefined : !loading;
  return { current: data?.current.nodes ?? [], recent: data?.recent.nodes ?? [], known };
}

const lines = (games: Games) => games.map((game) => <GameLine key={game.id} game={game} />);

/** A live game cannot wait at all. */
const dueAt = ({ mySlowSeat }: Listed): number => (mySlowSeat?.moveBy ? Date.parse(mySlowSeat.moveBy) : 0);

/** The games in which it is the reader's turn come first, the most pressing at the top. Three lines show until the reader asks for all. */
export function Waiting({ games }: { games: Games }) {
  const t = useText(messages);
  const id = useId();
  const { me } = useMe();
  const [all, setAll] = useState(false);
  return (
    <section className={styles.cards} aria-labelledby={id}>
      <header>
        <h2 id={id}>{t('waiting')}</h2>
        <button type="button" aria-expanded={all} onClick={() => setAll(!all)}>
          {t(all ? 'showFewer' : 'showAll')}
        </button>
      </header>
      <Ways>
        {lines(games.filter((game) => awaits(game, me?.id)).sort((a, b) => dueAt(a) - dueAt(b)))}
        <Slot name="waiting" />
        {lines(games.filter((game) => !awaits(game, me?.id)))}
      </Ways>
    </section>
  );
}

export function LastGames({ games }: { games: Games }) {
  const t = useText(messages);
  const id = useId();
  const { me } = useMe();
  if (!me) return null;
  return (
    <section className={classes(styles.cards, styles.last)} aria-labelledby={id}>
      <header>
        <h2 id={id}>{t('myRecent')}</h2>
        <Link href={`/players/${me.id}/`} prefetch={false}>
          {t('allMine')}
        </Link>
      </header>
      <Ways>{lines(games)}</Ways>
    </section>
  );
}
