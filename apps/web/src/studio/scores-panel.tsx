import { memo, type PointerEvent, useMemo } from 'react';
import { ScoreSheet, seatNames } from '../felt';
import { useText } from '../language';
import { messages } from './messages';
import { useMoment } from './moment';
import { frameAt, type Outline, type ReplayedGame, shareOf, stepAtShare } from './outline';
import { gridStep, runningTotals, scoreLines } from './score-lines';
import styles from './scores-panel.module.css';

const Sheet = memo(ScoreSheet);

export function ScoresPanel() {
  const t = useText(messages);
  const { game, outline, step, view, mySeat, seek } = useMoment();
  const names = useMemo(() => seatNames(frameAt(game, outline.last), game.players), [game, outline]);
  const whole = { from: outline.opening, to: outline.last };
  const totals = runningTotals(view);
  // The sheet changes only when a round is scored, so it is drawn from the step at which that last happened.
  const scored = outline.rounds[view.scores.length - 1];

  function seekUnder({ clientX, currentTarget }: PointerEvent, leap: boolean) {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(stepAtShare(whole, (clientX - left) / width), leap);
  }

  return (
    <>
      <section>
        <h2>{t('chart')}</h2>
        <div
          className={styles.chart}
          role="img"
          aria-label={t('chartHelp')}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            seekUnder(event, true);
          }}
          onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && seekUnder(event, false)}
        >
          <Lines events={game.events} frames={game.frames} outline={outline} />
          <i className={styles.cursor} style={{ left: `${shareOf(whole, step) * 100}%` }} />
        </div>
        <ul className={styles.legend}>
          {names.map((name, index) => (
            <li key={index}>
              <svg viewBox="0 0 24 6" aria-hidden>
                <path className={styles.line} data-line={index + 1} d="M0 3h24" />
              </svg>
              <bdi>{name}</bdi> <b>{totals[index] ?? 0}</b>
            </li>
          ))}
        </ul>
        <p className={styles.help}>{t('lowestWins')}</p>
      </section>
      {scored && <Sheet view={frameAt(game, scored.to)} names={names} mySeat={mySeat} />}
    </>
  );
}

const Lines = memo(function Lines(props: Pick<ReplayedGame, 'events' | 'frames'> & { outline: Outline }) {
  const { events, frames, outline } = props;
  const lines = useMemo(() => scoreLines({ events, frames }), [events, frames]);
  const top = Math.max(50, ...lines.map((line) => line.at(-1)?.[1] ?? 0)) * 1.05;
  const gap = gridStep(top);
  const levels = Array.from({ length: Math.floor(top / gap) + 1 }, (_, index) => index * gap);
  const x = (step: number) => (shareOf({ from: outline.opening, to: outline.last }, step) * 100).toFixed(2);
  const y = (points: number) => (100 - (points / top) * 100).toFixed(2);
  const labelEvery = Math.ceil(outline.rounds.length / 8);
  return (
    <>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path className={styles.grid} d={levels.map((points) => `M0 ${y(points)}H100`).join('')} />
        <path className={styles.grid} d={outline.rounds.map(({ from }) => `M${x(from)} 0V100`).join('')} />
        {lines.map((line, index) => (
          <path
            key={index}
            className={styles.line}
            data-line={index + 1}
            d={`M0 100${line.map(([step, points]) => `H${x(step)}V${y(points)}`).join('')}H100`}
          />
        ))}
      </svg>
      {levels.map((points) => (
        <span key={points} className={styles.level} style={{ top: `${y(points)}%` }}>
          {points}
        </span>
      ))}
      {outline.rounds
        .filter(({ round }) => (round - 1) % labelEvery === 0)
        .map(({ round, from, to }) => (
          <span key={round} className={styles.round} style={{ left: `${x((from + to) / 2)}%` }}>
            {round}
          </span>
        ))}
    </>
  );
});
