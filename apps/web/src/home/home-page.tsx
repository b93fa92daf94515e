'use client';

import { useTitle } from '../ui';
import { Doors } from './doors';
import { Hero } from './hero';
import styles from './home.module.css';
import { LastGames, useMyGames, Waiting } from './my-games';

/** What waits for the reader, then three doors. The hero gives up its place as soon as anything waits. */
export function HomePage() {
  useTitle(null);
  const { current, recent, known } = useMyGames();
  const isNewcomer = known && current.length + recent.length === 0;
  return (
    <div className={styles.home}>
      <div className={styles.felt}>
        <Hero />
        <Waiting games={current} />
      </div>
      <div className={styles.below}>
        <Doors isNewcomer={isNewcomer} />
        <LastGames games={recent} />
      </div>
    </div>
  );
}
