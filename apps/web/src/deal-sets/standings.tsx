import type { ReactNode } from 'react';
import { useMe } from '../api';
import { gamePath } from '../game';
import type { SetRowFragment } from '../generated/graphql';
import { useText } from '../language';
import { Badge, ButtonLink, type Named, PlayerName, usePlayerName } from '../ui';
import styles from './deal-sets.module.css';
import { messages } from './messages';
import { comparePath } from './paths';
import { useWording } from './wording';

export function Entrant({ player }: { player: Named }) {
  const t = useText(messages);
  return (
    <>
      <PlayerName player={player} link />
      {player.isBot && <Badge icon="bot">{t('bot')}</Badge>}
    </>
  );
}

export interface Line {
  readonly playerId: string;
  readonly rank: number | null;
  readonly who: ReactNode;
  readonly figures: readonly ReactNode[];
  readonly action?: ReactNode;
}

/** The reader's own line is marked. */
export function RankTable({
  caption,
  columns,
  lines,
}: {
  caption: string;
  columns: readonly string[];
  lines: readonly Line[];
}) {
  const t = useText(messages);
  const myId = useMe().me?.id;
  const hasActions = lines.some(({ action }) => action !== undefined);
  return (
    <table className={styles.table} aria-label={caption}>
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">{t('rank')}</span>
          </th>
          <th scope="col" className={styles.who}>
            {t('player')}
          </th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
          {hasActions && (
            <th scope="col">
              <span className="visually-hidden">{t('compare')}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ playerId, rank, who, figures, action }) => (
          <tr key={playerId} aria-current={playerId === myId || undefined}>
            <td>{rank}</td>
            <th scope="row" className={styles.who}>
              <div>{who}</div>
            </th>
            {figures.map((figure, index) => (
              <td key={index}>{figure}</td>
            ))}
            {hasActions && <td>{action}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface StandingsProps {
  caption: string;
  dealCount: number;
  rows: readonly SetRowFragment[];
  own: SetRowFragment | null;
  par: SetRowFragment | null;
}

export function Standings({ caption, dealCount, rows, own, par }: StandingsProps) {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const { percentOf } = useWording();

  function lineOf(row: SetRowFragment): Line {
    const { player, gameId, rank, percent, points, adjustment, deals } = row;
    const name = row === par ? t('par') : nameOf(player);
    const compared = own && own.gameId !== gameId;
    const label = t(compared ? 'compareWith' : 'replayOf', { name });
    const href = compared ? comparePath(own.gameId, gameId) : gamePath(gameId, null, 1);
    const who = (
      <>
        {row === par ? name : <Entrant player={player} />}
        {row === par && <Badge tone="info">{t('parBadge')}</Badge>}
        {deals.length < dealCount && <small>{t('partial', { played: deals.length, count: dealCount })}</small>}
        {adjustment !== 0 && <small>{t('ruled', { points: adjustment })}</small>}
      </>
    );
    const action = (
      <ButtonLink
        href={href}
        size="small"
        variant="quiet"
        icon={compared ? 'scales' : 'play'}
        aria-label={label}
        title={label}
      />
    );
    // The points of fewer deals would look like a better result.
    return {
      playerId: player.id,
      rank,
      who,
      figures: [percentOf(percent), deals.length === dealCount ? points : '–'],
      action,
    };
  }

  // Par takes no rank, and stands where its score would put it.
  const beaten = rows.findIndex((row) =>
    row.percent === null
      ? row.deals.length < dealCount || row.points > (par?.points ?? 0)
      : row.percent < (par?.percent ?? 0),
  );
  const shown = par ? rows.toSpliced(beaten < 0 ? rows.length : beaten, 0, par) : rows;
  return <RankTable caption={caption} columns={[t('score'), t('pointsColumn')]} lines={shown.map(lineOf)} />;
}
