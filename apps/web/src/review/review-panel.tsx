import { memo, useState } from 'react';
import type { SeatNames } from '../felt';
import type { Game } from '../game';
import { useFormatter, useText } from '../language';
import { useMoment } from '../studio/moment';
import { Sign } from '../studio/sign';
import { Button, ErrorNotice, IconButton, Loading, Notice } from '../ui';
import { messages } from './messages';
import { MoveVerdict } from './move-verdict';
import styles from './review.module.css';
import { faultMessages, type Review } from './use-review';

interface ReviewProps {
  game: Game;
  review: Review;
}

export default function ReviewPanel({ game, review }: ReviewProps) {
  const t = useText(messages);
  const { stored, error, retry, roundsDone } = review;
  const trouble = <ErrorNotice error={error} onRetry={retry} />;
  if (game.latest.scores.length === 0) return <p className="muted">{t('nothingScored')}</p>;
  if (!stored) return error ? trouble : <Loading />;
  return (
    <>
      {trouble}
      {roundsDone === 0 && <p>{t('about')}</p>}
      <Request game={game} review={review} />
      {roundsDone > 0 && <Findings game={game} review={review} />}
      <p className={styles.small}>{t('noEvidence')}</p>
    </>
  );
}

function Request({ game, review: { stored, progress, roundsDone, ask } }: ReviewProps) {
  const t = useText(messages);
  if (progress !== null) {
    return (
      <label className={styles.progress}>
        {t(stored?.status === 'QUEUED' && progress === 0 ? 'queued' : 'running', { progress })}
        <progress value={progress} />
      </label>
    );
  }
  const left = game.latest.scores.length - roundsDone;
  if (left <= 0) return null;
  return (
    <>
      {stored?.status === 'FAILED' && <Notice tone="warning">{t('failed')}</Notice>}
      <Button
        {...(roundsDone === 0 ? { variant: 'primary' } : { size: 'small' })}
        icon="search"
        busy={ask.pending}
        onClick={() => ask.run()}
      >
        {roundsDone === 0 ? t('request') : t('requestRest', { rounds: left })}
      </Button>
      <ErrorNotice error={ask.error} />
    </>
  );
}

function Findings({ game, review }: ReviewProps) {
  const t = useText(messages);
  const { step, seat, names, mySeat, notes, seek } = useMoment();
  const [chosen, setChosen] = useState(mySeat);
  const whose = seat ?? chosen;
  const faults = [...notes].flatMap(([seq, note]) => (whose === null || note.seat === whose ? [seq] : []));
  // Both go round, so that neither button is ever dead.
  const next = faults.find((seq) => seq > step) ?? faults[0];
  const previous = faults.findLast((seq) => seq < step) ?? faults.at(-1);
  const move = review.moves.get(step);
  return (
    <>
      <div className={styles.tour}>
        <select
          aria-label={t('whose')}
          value={whose ?? ''}
          disabled={seat !== null}
          onChange={({ target }) => setChosen(Number(target.value) || null)}
        >
          <option value="">{t('everyone')}</option>
          {names.map((name, index) => (
            <option key={index} value={index + 1}>
              {name}
            </option>
          ))}
        </select>
        {next === undefined || previous === undefined ? (
          <p>{t('faultless')}</p>
        ) : (
          <>
            <IconButton
              icon="left"
              size="small"
              variant="secondary"
              label={t('previous')}
              onClick={() => seek(previous, true)}
            />
            <Button size="small" variant="primary" onClick={() => seek(next, true)}>
              {t('next')}
            </Button>
          </>
        )}
      </div>
      {move && (seat === null || seat === move.seat) ? (
        <MoveVerdict game={game} move={move} />
      ) : (
        <p className={styles.idle}>{t(move ? 'otherSeat' : 'noMove')}</p>
      )}
      <Summaries summaries={review.stored?.summaries} names={names} />
    </>
  );
}

const Summaries = memo(function Summaries(props: {
  summaries: NonNullable<Review['stored']>['summaries'] | undefined;
  names: SeatNames;
}) {
  const t = useText(messages);
  const faultText = useText(faultMessages);
  const format = useFormatter();
  return (
    <table className={styles.table}>
      <caption>{t('summary')}</caption>
      <thead>
        <tr>
          <th scope="col">{t('player')}</th>
          {(['inaccuracy', 'mistake', 'blunder'] as const).map((tone) => (
            <th key={tone} scope="col" title={faultText(tone)}>
              <Sign tone={tone} />
              <span className="visually-hidden">{faultText(tone)}</span>
            </th>
          ))}
          <th scope="col">{t('pointsLost')}</th>
        </tr>
      </thead>
      <tbody>
        {props.summaries?.map(({ seat, inaccuracies, mistakes, blunders, pointsLost }) => (
          <tr key={seat}>
            <th scope="row">
              <bdi>{props.names[seat - 1]}</bdi>
            </th>
            <td>{inaccuracies}</td>
            <td>{mistakes}</td>
            <td>{blunders}</td>
            <td>{format.number(Math.round(pointsLost))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});
