import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { useMe, useQuery } from '../api';
import { DealSetPageDocument, type DealSetPageQuery } from '../generated/graphql';
import { useText } from '../language';
import { Slot } from '../slots';
import { Button, ButtonLink, Empty, ErrorNotice, Loading, Page, Panel, Row } from '../ui';
import { Invitation } from './challenges';
import { Streak } from './streak';
import { DealReport } from './deal-report';
import styles from './deal-sets.module.css';
import { canEnter, Deadline, EnterButton } from './entry';
import { messages } from './messages';
import { MyResult } from './my-result';
import { SetProof } from './set-proof';
import { Standings } from './standings';
import { useWording } from './wording';

type DealSet = NonNullable<DealSetPageQuery['dealSet']>;

function Results({ set }: { set: DealSet }) {
  const t = useText(messages);
  const { me } = useMe();
  const { myStanding: own, par, standings, programs, dealCount } = set;
  const isListed = [...standings, ...programs].some(({ gameId }) => gameId === own?.gameId);
  const people = own && own.rank !== null && !isListed ? [...standings, own] : standings;
  return (
    <>
      <Panel title={t('standings')}>
        {people.length > 0 || par ? (
          <Standings caption={t('standings')} rows={people} {...{ dealCount, own, par }} />
        ) : (
          <Empty>{t('nobody')}</Empty>
        )}
        {programs.length > 0 && (
          <>
            <h3>{t('programs')}</h3>
            <Standings caption={t('programs')} rows={programs} par={null} {...{ dealCount, own }} />
          </>
        )}
        <p className={styles.help}>
          {t('scoring')} {set.day !== null && t('guestsHidden')}{' '}
          {set.day !== null && me?.handle === null && (
            <Link href="/account/" prefetch={false}>
              {t('takeHandle')}
            </Link>
          )}
        </p>
      </Panel>
      <div className={styles.columns}>
        {(own ?? people[0] ?? par) &&
          set.deals.map((report) => <DealReport key={report.number} {...{ report, own, par }} />)}
      </div>
    </>
  );
}

/** A set's page. `children` come after its results. */
export function SetView({ id, children }: { id: string; children?: ReactNode }) {
  const t = useText(messages);
  const { titleOf } = useWording();
  const { data, error, refresh } = useQuery(DealSetPageDocument, { id });
  const [spoiled, setSpoiled] = useState(false);
  const set = data?.dealSet;

  if (set === null) {
    return (
      <Page narrow title={t('missing')} lead={t('missingLead')}>
        <Row>
          <ButtonLink href="/daily/" variant="primary">
            {t('daily')}
          </ButtonLink>
        </Row>
      </Page>
    );
  }
  const trouble = <ErrorNotice error={error} onRetry={refresh} />;
  if (!set) return error ? <Page title={t('daily')}>{trouble}</Page> : <Loading />;

  const { par, closed, day } = set;
  const own = set.myLateStanding ?? set.myStanding;
  const playable = canEnter(set);
  const badges = (
    <>
      {day !== null && !closed && <Streak />}
      <Deadline set={set} />
    </>
  );
  return (
    <Page title={titleOf(set)} lead={t('pitch', { count: set.dealCount })} actions={badges}>
      {trouble}
      {playable && (
        <Panel className={styles.card}>
          <Row>
            <EnterButton set={set} />
            {closed && !spoiled && <Button onClick={() => setSpoiled(true)}>{t('showAnyway')}</Button>}
          </Row>
          {!closed && <p className="muted">{t('hidden')}</p>}
        </Panel>
      )}
      {own && <MyResult {...{ set, own, par }} entrants={set.entrantCount} />}
      {own && day === null && !closed && <Slot name="awaiting" what="result" />}
      {day === null && !closed && <Invitation set={set} playing={set.playing} />}
      {(!playable || spoiled) && <Results set={set} />}
      {children}
      <SetProof set={set} />
    </Page>
  );
}
