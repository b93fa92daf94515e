import type { FiguresFragment } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Badge, Empty } from '../ui';
import { messages } from './messages';
import styles from './profile.module.css';

function AgainstPar({ points, par }: { points: number; par: number }) {
  const t = useText(messages);
  const format = useFormatter();
  const gap = Math.round((points - par) * 10) / 10;
  const side = gap < 0 ? 'under' : 'over';
  return (
    <div className={styles.par}>
      <p>
        <strong>{format.number(points, { maximumFractionDigits: 1 })}</strong> {t('perRound')}
      </p>
      <div>
        <Badge tone={gap <= 0 ? 'good' : 'warning'}>{t(gap === 0 ? 'even' : side, { points: Math.abs(gap) })}</Badge>
      </div>
      <div className={styles.gauge} data-mark={t('parMark')} aria-hidden>
        <i style={{ left: `${Math.min(Math.max((50 * points) / par, 0), 100)}%` }} />
      </div>
      <small>{t('par', { par })}</small>
    </div>
  );
}

export function Statistics({ figures }: { figures: FiguresFragment }) {
  const t = useText(messages);
  const format = useFormatter();
  const { games, rounds, pointsPerRound, parPerRound } = figures;
  if (pointsPerRound === null || parPerRound === null) return <Empty icon="chart">{t('nothing')}</Empty>;

  const notes = [
    ['games', t('roundCount', { rounds })],
    ['wins', t('ofGames', { share: figures.wins / games })],
    ['cleanRounds', t('ofRounds', { share: figures.cleanRounds / rounds })],
    ['tricks', t('eachRound', { average: figures.tricks / rounds })],
    ['payoos', t('eachRound', { average: figures.payoos / rounds })],
    ['papayoos', t('ofRounds', { share: figures.papayoos / rounds })],
  ] as const;

  return (
    <div className={styles.statistics}>
      <AgainstPar points={pointsPerRound} par={parPerRound} />
      <dl className={styles.figures}>
        {notes.map(([name, note]) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>
              <strong>{format.number(figures[name])}</strong> <small className="muted">{note}</small>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
