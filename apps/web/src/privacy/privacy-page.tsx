'use client';

import { Fragment } from 'react';
import { useQuery } from '../api';
import { PrivacyNoticeDocument } from '../generated/graphql';
import { useLanguage, useText } from '../language';
import { ButtonLink, ErrorNotice, Loading, Page, Panel, Row } from '../ui';
import { messages } from './messages';
import styles from './privacy.module.css';

function Facts({ facts }: { facts: Readonly<Record<string, string>> }) {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(([term, text]) => (
        <Fragment key={term}>
          <dt>{term}</dt>
          <dd dir="auto">{text}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function PrivacyPage() {
  const t = useText(messages);
  const language = useLanguage() === 'fr' ? 'FR' : 'EN';
  const { data, error, loading, refresh } = useQuery(PrivacyNoticeDocument, { language });
  return (
    <Page narrow title={t('title')} lead={t('lead')}>
      <ErrorNotice error={error} onRetry={refresh} />
      {loading && <Loading />}
      {data && (
        <>
          <Panel title={t('who')}>
            <Facts
              facts={{
                [t('publisher')]: data.site.publisher ?? t('notWritten'),
                [t('contact')]: data.site.contact ?? t('notWritten'),
                [t('hostedBy')]: data.site.hostedBy ?? t('notWritten'),
              }}
            />
            <p>{t('operator')}</p>
          </Panel>
          <Panel title={t('rights')}>
            <p>{t('rightsText')}</p>
            <p>{t('backups', { days: data.privacy.backupDays })}</p>
            {data.privacy.guestDays !== null && <p>{t('guestsErased', { days: data.privacy.guestDays })}</p>}
            <Row>
              <ButtonLink href="/account/">{t('toAccount')}</ButtonLink>
            </Row>
          </Panel>
          {data.privacy.holdings.map(({ title, what, seenBy, kept }) => (
            <Panel key={title} title={title}>
              <Facts facts={{ [t('what')]: what, [t('seenBy')]: seenBy, [t('kept')]: kept }} />
            </Panel>
          ))}
          <p className="muted">{t('template')}</p>
        </>
      )}
    </Page>
  );
}
