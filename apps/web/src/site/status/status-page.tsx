'use client';

import { request, useAction, useQuery } from '../../api';
import { SiteStatusDocument, type SiteStatusQuery, StartAuditDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Button, ErrorNotice, Loading, Notice, Panel, RelativeTime, Row } from '../../ui';
import { AdminPage } from '../admin/admin-page';
import styles from '../site.module.css';
import { Backups } from './backups';
import { messages } from './messages';
import { SiteLog } from './site-log';
import { useSize } from './use-size';

type Status = SiteStatusQuery['siteStatus'];

export function StatusPage() {
  return (
    <AdminPage title={useText(messages)('title')}>
      <Report />
    </AdminPage>
  );
}

function Report() {
  const t = useText(messages);
  const size = useSize();
  const { data, error, refresh } = useQuery(SiteStatusDocument, {});
  if (!data) return error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />;
  const status = data.siteStatus;
  const { troubles, uncheckedLink } = status;
  const facts = {
    keys: status.unknownKeys.join(', '),
    failure: status.backup.failure ?? '',
    host: uncheckedLink?.host ?? '',
    encrypted: String(uncheckedLink?.encrypted),
  };
  return (
    <>
      <ErrorNotice error={error} onRetry={refresh} />
      {troubles.length === 0 && !error && <Notice tone="good">{t('allWell')}</Notice>}
      {troubles.map((trouble) => (
        <Notice key={trouble} tone="warning">
          {t(trouble, facts)}
        </Notice>
      ))}
      <Panel title={t('server')}>
        <p>
          {t('version', { version: status.version })} {t(status.embedded ? 'embedded' : 'postgres')}{' '}
          {t('free', { size: size(status.freeBytes) })}
        </p>
        {uncheckedLink && !troubles.includes('UNCHECKED_LINK') && <p>{t('UNCHECKED_LINK', facts)}</p>}
      </Panel>
      <Backups {...data} />
      <Audit {...status} />
      <Damaged {...status} />
      <Errors {...status} />
      <SiteLog />
    </>
  );
}

function Audit({ audit: { asked, doneAt, faults, failure } }: Status) {
  const t = useText(messages);
  const start = useAction(() => request(StartAuditDocument, {}));
  return (
    <Panel title={t('audit')}>
      <p className="muted">{t('auditLead')}</p>
      <p role="status">
        {doneAt ? t.rich('audited', { faults, when: () => <RelativeTime at={doneAt} /> }) : t('neverAudited')}
      </p>
      {failure && <Notice tone="warning">{t('auditFailed')}</Notice>}
      <ErrorNotice error={start.error} answers />
      <Row>
        <Button icon="shield" busy={start.pending || asked} onClick={() => start.run()}>
          {t(asked ? 'auditing' : 'startAudit')}
        </Button>
      </Row>
    </Panel>
  );
}

function Damaged({ damaged }: Status) {
  const t = useText(messages);
  return (
    <Panel title={t('damaged')}>
      {damaged.length === 0 ? (
        <p>{t('noDamage')}</p>
      ) : (
        <ul className={styles.lines}>
          {damaged.map(({ kind, id, fault }) => (
            <li key={`${kind} ${id}`}>
              <span className={styles.grow}>
                {t('kind', { kind })} <code>{id}</code>
              </span>
              <small lang="en" className={styles.typed}>
                {fault}
              </small>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

function Errors({ recentErrors }: Status) {
  const t = useText(messages);
  return (
    <Panel title={t('errors')}>
      {recentErrors.length === 0 ? (
        <p>{t('noErrors')}</p>
      ) : (
        <ul className={styles.lines}>
          {recentErrors.map(({ message, count, lastAt }) => (
            <li key={message}>
              <span lang="en" className={styles.grow}>
                {message}
              </span>
              <small className="muted">{t.rich('times', { count, when: () => <RelativeTime at={lastAt} /> })}</small>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
