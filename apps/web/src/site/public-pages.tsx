'use client';

import type { ReactNode } from 'react';
import { useMe, useQuery } from '../api';
import { ServiceDocument, SiteTextsDocument, type SiteTextsQuery } from '../generated/graphql';
import { useText } from '../language';
import { ButtonLink, ErrorNotice, Loading, Page, Panel } from '../ui';
import { messages } from './messages';
import styles from './site.module.css';

type Texts = SiteTextsQuery['site'];

function TextsPage({ title, children }: { title: string; children: (texts: Texts) => ReactNode }) {
  const t = useText(messages);
  const { data, error, loading, refresh } = useQuery(SiteTextsDocument, {});
  const edit = useMe().me?.role === 'ADMIN' && (
    <ButtonLink href="/admin/site/" icon="edit">
      {t('edit')}
    </ButtonLink>
  );
  return (
    <Page narrow title={title} lead={data?.site.name && <bdi>{data.site.name}</bdi>} actions={edit}>
      <ErrorNotice error={error} onRetry={refresh} />
      {loading ? <Loading /> : data && children(data.site)}
    </Page>
  );
}

/** A heading over what the admins typed, or over `otherwise`. With neither, nothing. */
function Section({ title, texts, otherwise }: { title: string; texts: (string | null)[]; otherwise?: string }) {
  const given = texts.filter((text) => text !== null);
  if (given.length === 0 && otherwise === undefined) return null;
  return (
    <Panel title={title}>
      {given.length === 0 && <p className="muted">{otherwise}</p>}
      {given.map((text, index) => (
        <p key={index} dir="auto" className={styles.typed}>
          {text}
        </p>
      ))}
    </Panel>
  );
}

export function AboutPage() {
  const t = useText(messages);
  const { me } = useMe();
  const shutOut = useQuery(ServiceDocument, {}).data?.service.membersOnly === true && !me;
  return (
    <TextsPage title={t('about')}>
      {({ announcement, contact, houseRules }) => (
        <>
          <Section title={t('announcement')} texts={[announcement]} />
          <Section title={t('contact')} texts={[contact]} otherwise={t('noContact')} />
          <Section
            title={t('houseRules')}
            texts={[houseRules]}
            otherwise={t(shutOut ? 'rulesForMembers' : 'noRules')}
          />
        </>
      )}
    </TextsPage>
  );
}

export function LegalPage() {
  const t = useText(messages);
  return (
    <TextsPage title={t('legal')}>
      {({ publisher, publisherAddress, contact, registration, director, hostedBy }) => (
        <>
          <Section title={t('publisher')} texts={[publisher, publisherAddress]} otherwise={t('notWritten')} />
          <Section title={t('registration')} texts={[registration]} />
          <Section title={t('director')} texts={[director]} />
          <Section title={t('contact')} texts={[contact]} />
          <Section title={t('hostedBy')} texts={[hostedBy]} otherwise={t('notWritten')} />
          <Section title={t('report')} texts={[t('reportText')]} />
          <Section title={t('game')} texts={[t('gameText')]} />
          <p className="muted">{t('template')}</p>
        </>
      )}
    </TextsPage>
  );
}
