'use client';

import { Suspense } from 'react';
import { useMe, useQuery, useToken } from '../../api';
import { ReadCaseDocument, type Role } from '../../generated/graphql';
import { useText } from '../../language';
import { ButtonLink, Empty, ErrorNotice, Gate, lazyPart, Loading, Page, useRouteId } from '../../ui';
import { messages } from '../cases/messages';
import { PartyCase } from '../cases/party-case';

const Hearing = lazyPart(() => import('./hearing'));
const ReportHearing = lazyPart(() => import('./report-hearing'));

export function CasePage() {
  const gameId = useRouteId();
  const token = useToken();
  const role = useMe().me?.role ?? 'PLAYER';
  // What one reader saw of one case is never shown for another, nor in another role.
  return (
    <FollowedCase key={`${gameId} ${token ?? ''} ${role}`} gameId={gameId} role={role} signedIn={token !== null} />
  );
}

function FollowedCase({ gameId, role, signedIn }: { gameId: string; role: Role; signedIn: boolean }) {
  const t = useText(messages);
  const { data, error } = useQuery(ReadCaseDocument, signedIn ? { gameId } : null);
  const current = data?.case;

  if (current?.viewedAs === 'PARTY') return <PartyCase of={current} />;
  if (current) {
    return (
      <Suspense fallback={<Loading />}>
        {/* A claim changes what the server shows of the game, so it is read again. */}
        {current.subject ? <ReportHearing of={current} /> : <Hearing key={String(current.holdsClaim)} of={current} />}
      </Suspense>
    );
  }
  const back = (
    <ButtonLink href={role === 'PLAYER' ? '/cases/' : '/desk/'} icon="back">
      {t('backToList')}
    </ButtonLink>
  );
  return (
    <Page title={t('title')} narrow actions={back}>
      <Gate>
        <ErrorNotice error={error} />
        {data?.case === null && <Empty icon="scales">{t('missing')}</Empty>}
        {!data && !error && <Loading />}
      </Gate>
    </Page>
  );
}
