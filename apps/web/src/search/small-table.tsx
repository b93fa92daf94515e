import type { ListedGameFragment } from '../generated/graphql';
import { Avatar, Icon } from '../ui';
import styles from './game-card.module.css';

const CENTRE_ICONS = { OPEN: 'plus', RUNNING: 'cards', FINISHED: 'trophy', ABANDONED: 'flag' } as const;

/** The table from above, with its free and taken seats. Decoration: the card says the same in words. */
export function SmallTable({ game }: { game: ListedGameFragment }) {
  return (
    <div className={styles.table} aria-hidden>
      <Icon name={CENTRE_ICONS[game.status]} size={20} />
      {Array.from({ length: game.seatCount }, (_, index) => {
        const player = game.standings.find(({ seat }) => seat === index + 1)?.player;
        const angle = (2 * Math.PI * index) / game.seatCount;
        const place = { left: `${50 - 52 * Math.sin(angle)}%`, top: `${50 + 52 * Math.cos(angle)}%` };
        return (
          <span key={index} className={styles.seat} style={place}>
            {player && <Avatar player={player} size={22} />}
          </span>
        );
      })}
    </div>
  );
}
