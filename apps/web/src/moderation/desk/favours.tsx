import { gamePath } from '../../game';
import type { FavourFragment } from '../../generated/graphql';
import { useText } from '../../language';
import { usePlayerName } from '../../ui';
import { CardRow } from './card-row';
import styles from './desk.module.css';
import { patternMessages } from './pattern-messages';

const UNFOLDED = 5;

export function Favours({ plays }: { plays: readonly FavourFragment[] }) {
  const t = useText(patternMessages);
  const listOf = (some: readonly FavourFragment[]) => (
    <ol className={styles.plays}>
      {some.map((play) => (
        <Favour key={`${play.gameId} ${play.seq}`} play={play} />
      ))}
    </ol>
  );
  return (
    <>
      {plays.length > 0 && listOf(plays.slice(0, UNFOLDED))}
      {plays.length > UNFOLDED && (
        <details>
          <summary>{t('morePlays', { count: plays.length - UNFOLDED })}</summary>
          {listOf(plays.slice(UNFOLDED))}
        </details>
      )}
    </>
  );
}

function Favour({ play }: { play: FavourFragment }) {
  const t = useText(patternMessages);
  const nameOf = usePlayerName();
  return (
    <li>
      {t.rich(`play${play.code}`, {
        giver: nameOf(play.player),
        receiver: nameOf(play.receiver),
        points: play.pointsSpared ?? 0,
        cards: () => <CardRow cards={play.cards} />,
        harshest: () => <CardRow cards={play.harshest} />,
      })}{' '}
      {play.suitsSelf && <span className="muted">{t('suitsSelf')} </span>}
      <a href={gamePath(play.gameId, null, play.seq)} target="_blank" rel="noreferrer">
        {t('openPlay')}
      </a>
    </li>
  );
}
