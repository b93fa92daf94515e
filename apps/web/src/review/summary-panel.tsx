import { useMemo } from 'react';
import { type SeatNames, seatNames } from '../felt';
import { useFormatter, useText } from '../language';
import { useMoment } from '../studio/moment';
import { frameAt } from '../studio/outline';
import { Sign } from '../studio/sign';
import { DialogButton, ErrorNotice, lazyPart, Loading, Notice, SelectField } from '../ui';
import { messages } from './messages';
import { lossOf, worstFirst } from './move';
import { accountOf, turningPointsOf } from './outlook';
import { Request, type ReviewProps } from './request';
import styles from './review.module.css';
import { Verdict } from './verdict';
import { verdictMessages } from './verdict-messages';

const Lesson = lazyPart(() => import('./lesson'));

/** One seat's whole game: what decided it, where its points came from, and its mistakes to try again. */
export default function SummaryPanel({ game, review }: ReviewProps) {
  const t = useText(messages);
  const { seat } = useMoment();
  const names = seatNames(game.latest, game.players);
  const { stored, error, retry, outlooks, whose, choose, theirs } = review;
  const trouble = <ErrorNotice error={error} onRetry={retry} />;
  if (game.latest.scores.length === 0) return <p className="muted">{t('nothingScored')}</p>;
  if (!stored) return error ? trouble : <Loading />;
  const questions = worstFirst(theirs);
  return (
    <>
      {trouble}
      {outlooks.length === 0 && <p>{t('about')}</p>}
      {stored.status === 'FAILED' && <Notice tone="warning">{t('failed')}</Notice>}
      <Request game={game} review={review} />
      <SelectField
        label={t('whose')}
        value={whose}
        disabled={seat !== null}
        onChange={({ target }) => choose(Number(target.value))}
      >
        {names.map((name, index) => (
          <option key={index} value={index + 1}>
            {name}
          </option>
        ))}
      </SelectField>
      {questions.length > 0 && (
        <DialogButton primary icon="book" label={t('learn', { count: questions.length })}>
          {(close) => <Lesson game={game} moves={questions} onDone={close} />}
        </DialogButton>
      )}
      {outlooks.length > 0 && <TurningPoints game={game} review={review} />}
      {outlooks.length > 0 && <Account game={game} review={review} />}
      {review.moves.size > 0 && <Everyone names={names} review={review} />}
    </>
  );
}

function TurningPoints({ game, review: { outlooks } }: ReviewProps) {
  const t = useText(messages);
  const { names, seek } = useMoment();
  const moments = useMemo(() => turningPointsOf(game, outlooks), [game, outlooks]);
  if (moments.length === 0) return null;
  return (
    <section>
      <h2>{t('moments')}</h2>
      <ol className={styles.moments}>
        {moments.map(({ step, round, trick, points, fault }, index) => (
          <li key={index}>
            <button
              type="button"
              onClick={() => {
                seek(step, true);
                // On a phone the table is a screen above.
                window.scrollTo({ top: 0 });
              }}
            >
              {t('where', { round, trick: trick ?? 0 })}
            </button>
            {fault ? (
              <Verdict move={fault} name={names[fault.seat - 1]} papayoo={frameAt(game, step).papayoo} />
            ) : (
              <p>{t(points > 0 ? 'badLuck' : 'goodLuck', { points: Math.round(Math.abs(points)) })}</p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

const PARTS = { deal: 'aboutDeal', play: 'aboutPlay', luck: 'aboutLuck' } as const;

function Account({ game, review: { outlooks } }: ReviewProps) {
  const t = useText(messages);
  const format = useFormatter();
  const account = accountOf(outlooks);
  return (
    <section>
      <h2>{t('account', { score: account.score })}</h2>
      {outlooks.length < game.latest.scores.length && (
        <p className={styles.small}>{t('partial', { rounds: outlooks.length })}</p>
      )}
      <dl className={styles.account}>
        {(['deal', 'play', 'luck'] as const).map((part) => (
          <div key={part}>
            <dt>
              {t(part)} <small>{t(PARTS[part])}</small>
            </dt>
            <dd>{format.number(account[part], { signDisplay: part === 'deal' ? 'auto' : 'exceptZero' })}</dd>
          </div>
        ))}
      </dl>
      {account.risked > account.play && <p className={styles.small}>{t('risked', { points: account.risked })}</p>}
    </section>
  );
}

const FAULTS = { inaccuracy: 'INACCURACY', mistake: 'MISTAKE', blunder: 'BLUNDER' } as const;

function Everyone({ review, names }: Pick<ReviewProps, 'review'> & { names: SeatNames }) {
  const t = useText(messages);
  const verdictText = useText(verdictMessages);
  const rows = names
    .map((name, index) => ({ name, seat: index + 1, moves: review.movesOf(index + 1) }))
    .filter(({ moves }) => moves.length > 0);
  return (
    <>
      <table className={styles.table}>
        <caption>{t('everyone')}</caption>
        <thead>
          <tr>
            <th scope="col">{t('player')}</th>
            {(['inaccuracy', 'mistake', 'blunder'] as const).map((tone) => (
              <th key={tone} scope="col">
                <Sign tone={tone} />
                <span className="visually-hidden">{verdictText(FAULTS[tone])}</span>
              </th>
            ))}
            <th scope="col">{t('pointsRisked')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, seat, moves }) => (
            <tr key={seat}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {Object.values(FAULTS).map((fault) => (
                <td key={fault}>{moves.filter(({ grade }) => grade === fault).length}</td>
              ))}
              <td>{Math.round(lossOf(moves))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.small}>{verdictText('noEvidence')}</p>
    </>
  );
}
