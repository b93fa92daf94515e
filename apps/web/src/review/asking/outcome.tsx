import { type Card, sortCards } from '@papayoo/engine';
import { useEffect, useEffectEvent } from 'react';
import { request, useAction, useQuery } from '../../api';
import { MiniCard } from '../../cards';
import { addressOf, type Game, gamePath } from '../../game';
import { QuestionOutcomeDocument, ReviewQuestionDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { frameAt } from '../../studio/outline';
import { Badge, ButtonLink, ErrorNotice, Loading } from '../../ui';
import { questionMessages } from './question-messages';
import styles from './question.module.css';

interface OutcomeProps {
  game: Game;
  step: number;
  round: number;
  seat: number;
  /** Of whoever made the real move. */
  name: string;
  mine: readonly Card[];
}

const keyOf = (cards: readonly Card[]) => sortCards(cards).join(' ');

/** The reader's answer, the review's, the real move and the others' answers, in one table with a row for each. */
export function Outcome({ game, step, round, seat, name, mine }: OutcomeProps) {
  const t = useText(questionMessages);
  const { data, error, refresh } = useQuery(QuestionOutcomeDocument, { ...addressOf(game), step });
  const ask = useAction(() => request(ReviewQuestionDocument, { ...addressOf(game), round, seat }));
  const outcome = data?.game?.question;
  const askNow = useEffectEvent(() => ask.run());
  const isUnjudged = outcome?.review === null;
  useEffect(() => {
    if (isUnjudged) askNow();
  }, [isUnjudged]);
  if (!outcome) return error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />;

  const { played, review, answers, answerCount } = outcome;
  const tags = [
    { cards: mine, label: t('you'), tone: 'info' },
    ...(review ? [{ cards: review.best.cards, label: t('review'), tone: 'good' } as const] : []),
    { cards: played, label: t('played', { name }), tone: 'warning' },
  ] as const;
  const rows = new Map([...tags, ...answers].map(({ cards }) => [keyOf(cards), sortCards(cards)]));

  function costOf(key: string): string {
    const found = review?.alternatives.find(({ cards }) => keyOf(cards) === key);
    if (!review || !found) return review ? t('notWeighed') : '…';
    if (key === keyOf(review.best.cards)) return t('best');
    return found.loss > 2 * found.lossError && found.loss >= 0.5
      ? t('costs', { points: Math.round(found.loss) })
      : t('close');
  }

  return (
    <div className={styles.question} data-tall>
      <div className={styles.outcome} role="group" aria-label={t('outcome')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('move')}</th>
              <th scope="col">{t('cost')}</th>
              <th scope="col">{t('answers', { count: answerCount })}</th>
            </tr>
          </thead>
          <tbody>
            {[...rows].map(([key, cards]) => {
              const count = answers.find((answer) => keyOf(answer.cards) === key)?.count;
              // Past the commonest answers, a missing one may still have been given.
              const isComplete = answers.reduce((sum, answer) => sum + answer.count, 0) === answerCount;
              return (
                <tr key={key}>
                  <th scope="row">
                    {cards.map((card) => (
                      <MiniCard key={card} card={card} papayoo={frameAt(game, step).papayoo} />
                    ))}
                    {tags.map(
                      ({ label, tone, ...tag }) =>
                        keyOf(tag.cards) === key && (
                          <span key={tone} className={styles.tag}>
                            <Badge tone={tone}>{label}</Badge>
                          </span>
                        ),
                    )}
                  </th>
                  <td>{costOf(key)}</td>
                  <td>
                    <meter value={count ?? 0} max={Math.max(answerCount, 1)} aria-hidden />{' '}
                    {count ?? (isComplete ? 0 : '–')}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <div className={styles.choices}>
        <small role="status">{isUnjudged && !ask.error && t('judging')}</small>
        <ButtonLink href={gamePath(game.id, game.inviteCode, step)} size="small" icon="play">
          {t('wholeGame')}
        </ButtonLink>
      </div>
      {isUnjudged && <ErrorNotice error={ask.error} onRetry={() => ask.run()} />}
    </div>
  );
}
