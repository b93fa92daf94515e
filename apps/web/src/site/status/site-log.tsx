import { useState } from 'react';
import { useQuery } from '../../api';
import { type SiteDeed, SiteLogDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Checkbox, ErrorNotice, Panel, PlayerName, RelativeTime } from '../../ui';
import styles from '../site.module.css';
import { messages } from './messages';

const DOWNLOADS: SiteDeed[] = ['BACKUP_DOWNLOADED', 'KEY_DOWNLOADED'];

export function SiteLog() {
  const t = useText(messages);
  const [narrowed, setNarrowed] = useState(false);
  const { data, error, refresh } = useQuery(SiteLogDocument, { deeds: narrowed ? DOWNLOADS : null });
  const entries = data?.siteLog ?? [];
  return (
    <Panel title={t('log')}>
      <Checkbox label={t('onlyDownloads')} checked={narrowed} onChange={({ target }) => setNarrowed(target.checked)} />
      <ErrorNotice error={error} onRetry={refresh} />
      {data && entries.length === 0 && <p>{t('emptyLog')}</p>}
      {entries.length > 0 && (
        <ul className={styles.lines}>
          {entries.map(({ deed, subject, at, admin }, index) => (
            <li key={entries.length - index}>
              <span className={styles.grow}>
                <b>
                  <PlayerName player={admin} />
                </b>{' '}
                {t(deed, { subject })}
              </span>
              <small className="muted">
                <RelativeTime at={at} />
              </small>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
