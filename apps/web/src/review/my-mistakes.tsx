import { useState } from 'react';
import { request, useAction, useMe, useQuery } from '../api';
import { AskForReviewDocument, MyProgressDocument, type MyProgressQuery } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Button, DialogButton, ErrorNotice, Panel, Row } from '../ui';
import { Drill } from './drill';
import { MistakeMonths } from './mistake-months';
import { progressMessages } from './progress-messages';
import styles from './review.module.css';

/** On one's own profile: the mistakes of every reviewed round, and how much of one's play that is. */
export default function MyMistakes({ playerId }: { playerId: string }) {
  const t = useText(progressMessages);
  const isMine = useMe().me?.id === playerId;
  const { data, error, refresh } = useQuery(MyProgressDocument, isMine ? {} : null);
  if (!isMine || !(data ?? error)) return null;
  return (
    <Panel title={t('title')}>
      <ErrorNotice error={error} onRetry={refresh} />
      {data && <Progress {...data} />}
    </Panel>
  );
}

function Progress({ myMistakeKinds: kinds, myReviewCoverage: coverage }: MyProgressQuery) {
  const t = useText(progressMessages);
  const format = useFormatter();
  const sum = (field: 'count' | 'unsolved') => kinds.reduce((all, kind) => all + kind[field], 0);
  const [total, unsolved, rounds] = [sum('count'), sum('unsolved'), coverage.reviewedRounds];
  const named = kinds.filter(({ code }) => code !== 'UNEXPLAINED');
  const count = named[0]?.count ?? 0;
  const commonest = named.filter((kind) => kind.count === count).map(({ code }) => t(code));
  return (
    <>
      {count > 0 && (
        <p>
          {t('commonest', { kinds: commonest.length, count, total })}{' '}
          <strong>{format.list(commonest, { type: 'unit' })}</strong>
        </p>
      )}
      <p className="muted">
        {t(rounds === 0 ? 'none' : total === 0 ? 'faultless' : 'covered', { rounds })}{' '}
        {coverage.unreviewedGames > 0 && t('unreviewed', { games: coverage.unreviewedGames })}
      </p>
      <Row>
        {total > 0 && (
          <DialogButton primary icon="book" label={t('start', { count: unsolved || total })}>
            {(close) => <Drill solved={unsolved === 0} count={unsolved || total} onDone={close} />}
          </DialogButton>
        )}
        <ReviewMore gameIds={coverage.nextGameIds} />
      </Row>
      {total > 0 && <MistakeMonths codes={kinds.map(({ code }) => code)} />}
      {total > 0 && (
        <p className={styles.small}>
          {unsolved === 0 && t('solvedAll')} {t('private')}
        </p>
      )}
    </>
  );
}

function ReviewMore({ gameIds }: { gameIds: readonly string[] }) {
  const t = useText(progressMessages);
  const [asked, setAsked] = useState<readonly string[]>([]);
  const ask = useAction(async () => {
    for (const id of gameIds) await request(AskForReviewDocument, { id });
    setAsked(gameIds);
  });
  if (gameIds.length === 0) return null;
  if (gameIds.every((id) => asked.includes(id))) return <small role="status">{t('reviewing')}</small>;
  return (
    <>
      <Button size="small" icon="search" busy={ask.pending} onClick={() => ask.run()}>
        {t('review', { games: gameIds.length })}
      </Button>
      <ErrorNotice error={ask.error} />
    </>
  );
}
