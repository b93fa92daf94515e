'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { type Me, useMe, useQuery } from '../api';
import { LargeCards } from '../felt/large-cards';
import { AccountDocument } from '../generated/graphql';
import { useText } from '../language';
import { Slot } from '../slots';
import { ButtonLink, ErrorNotice, Fold, Loading, Notice, Page, Panel, useWayBack, Way, Ways } from '../ui';
import styles from './account.module.css';
import { SignIn, WaysIn } from './entry';
import { Credentials, Rename, Transfer } from './identity';
import { Leave } from './leave';
import { messages } from './messages';
import { RecoveryCode, SignInWithCode } from './recovery';

export function AccountPage() {
  const t = useText(messages);
  const { me, loading } = useMe();
  const [erased, setErased] = useState(false);
  if (me && erased) setErased(false);

  // Whoever came from a table to sign in goes back to it. Whoever came for anything else is offered the way.
  const router = useRouter();
  const wayBack = useWayBack();
  const [cameAs] = useState(me?.id);
  const leaving = me !== null && me.id !== cameAs && wayBack;
  useEffect(() => {
    if (leaving) router.replace(leaving);
  }, [leaving, router]);

  if (loading || leaving) return <Loading />;
  if (me) return <Account key={me.id} me={me} onErased={() => setErased(true)} />;
  return (
    <Page title={t('welcome')}>
      {erased && (
        <Notice tone="good" answers>
          {t('erased')}
        </Notice>
      )}
      <WaysIn />
    </Page>
  );
}

function Account({ me, onErased }: { me: Me; onErased: () => void }) {
  const t = useText(messages);
  const { data, error, refresh } = useQuery(AccountDocument, {});
  const wayBack = useWayBack();
  const isGuest = me.handle === null;
  const handle = () => (
    <strong>
      <bdi>{me.handle}</bdi>
    </strong>
  );

  return (
    <Page
      title={t('title')}
      lead={isGuest ? t('guestLead') : t.rich('memberLead', { handle })}
      actions={
        <>
          {wayBack && (
            <ButtonLink href={wayBack} variant="primary" icon="back">
              {t('backToGame')}
            </ButtonLink>
          )}
          <ButtonLink href={`/players/${me.id}/`} icon="chart">
            {t('profile')}
          </ButtonLink>
        </>
      }
    >
      <ErrorNotice error={error} />
      <div className={styles.columns}>
        <div>
          <Rename me={me} />
          <Panel title={t(isGuest ? 'registerTitle' : 'accessTitle')}>
            <Credentials me={me} />
            {isGuest && <RecoveryCode inForce={data?.account?.hasRecoveryCode ?? false} onChange={refresh} />}
            <Transfer />
            {isGuest && (
              <>
                <Fold title={t('signInTitle')}>
                  <SignIn replacesGuest />
                </Fold>
                <SignInWithCode replacesGuest />
              </>
            )}
          </Panel>
        </div>
        <div>
          <Panel title={t('settingsTitle')}>
            <LargeCards />
            <Ways>
              <Way icon="code" title={t('advanced')} detail={t('advancedDetail')} to="/advanced/" />
            </Ways>
          </Panel>
          <Slot name="account" />
          <Leave me={me} onErased={onErased} />
        </div>
      </div>
    </Page>
  );
}
