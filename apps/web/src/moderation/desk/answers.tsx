import { useQuery } from '../../api';
import { AuditAnswersDocument, type AuditAnswersQuery, type WholeCaseFragment } from '../../generated/graphql';
import { useFormatter, useText } from '../../language';
import { ErrorNotice, Loading, usePlayerName } from '../../ui';
import { answerMessages } from './answer-messages';
import { Chat } from './chat';
import { PairInGame } from './collusion';
import styles from './desk.module.css';
import { FindingNotice } from './finding';
import { StepButton } from './step-button';

type Answer = AuditAnswersQuery['audit']['answers'][number];

/** The answers in words. Complaints that come to the same answer share one. */
function useAnswers(of: WholeCaseFragment) {
  const t = useText(answerMessages);
  const format = useFormatter();
  const nameOf = usePlayerName();
  const query = useQuery(AuditAnswersDocument, of.subject ? null : { gameId: of.id });

  function worded(answer: Answer) {
    const pair = of.seats.filter(({ seat }) => answer.pair?.includes(seat));
    const values = { step: answer.step ?? 0, names: format.list(pair.map(({ player }) => nameOf(player))) };
    return { ...answer, title: t(answer.code, values), about: t(`about${answer.code}`, values) };
  }

  const all = query.data?.audit.answers.map(worded) ?? [];
  return { ...query, answers: [...new Map(all.map((each) => [each.about, each])).values()] };
}

/** What the evidence says of each complaint at issue, for whoever holds the claim. */
export function Answers({ of }: { of: WholeCaseFragment }) {
  const t = useText(answerMessages);
  const { answers, loading, error, refresh } = useAnswers(of);
  return (
    <>
      {loading && <Loading />}
      <ErrorNotice error={error} onRetry={refresh} />
      {answers.map(({ code, finding, title, about, step, pair }) => (
        <section key={about} className={styles.section}>
          <FindingNotice finding={finding} title={title}>
            {about} {code === 'NO_PAIR' && t('choosePair')}
            {step !== null && <StepButton step={step}>{t('step', { step })}</StepButton>}
          </FindingNotice>
          {pair && <PairInGame gameId={of.id} seats={pair} />}
          {code === 'CHAT_TO_READ' && <Chat of={of} />}
        </section>
      ))}
    </>
  );
}

/**
 * A first draft of a ruling's reason, from the answers that support the ruling. It is empty when none does, so that no
 * game is voided with the words that nothing was wrong. Where only a person can judge, it follows their choice.
 */
export function useDraftedReason(of: WholeCaseFragment, dismisses: boolean): string {
  const t = useText(answerMessages);
  const { answers } = useAnswers(of);
  const judged = t(dismisses ? 'withinRules' : 'againstRules');
  if (of.subject) return judged;
  return answers
    .filter(({ code, finding }) => code === 'CHAT_TO_READ' || (finding === 'FOUND') !== dismisses)
    .map(({ code, about }) => (code === 'CHAT_TO_READ' ? judged : about))
    .join('\n\n');
}
