import { request, useAction } from '../../api';
import { DownloadBackupDocument, type SiteStatusQuery, StartBackupDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Button, DialogButton, ErrorNotice, Panel, RelativeTime, Row, Stack, useDateTime } from '../../ui';
import { PasswordForm } from '../admin/password-form';
import styles from '../site.module.css';
import { messages } from './messages';
import { useSize } from './use-size';

/** The browser fetches the file itself, straight to disk, however large it is. */
async function download(name: string, password: string): Promise<void> {
  const { downloadBackup: href } = await request(DownloadBackupDocument, { name, password });
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function Backups({ siteStatus: { dailyBackups, backup }, backups }: SiteStatusQuery) {
  const t = useText(messages);
  const [dateTime, size] = [useDateTime(), useSize()];
  const start = useAction(() => request(StartBackupDocument, {}));
  const { asked, doneAt } = backup;
  return (
    <Panel title={t('backups')}>
      <p className="muted">{t(dailyBackups ? 'daily' : 'notDaily')}</p>
      {doneAt && (
        <p role="status">
          {t.rich('lastBackup', { when: () => <RelativeTime at={doneAt} /> })} {backups.length === 0 && t('notHere')}
        </p>
      )}
      {backups.length > 0 && (
        <ul className={styles.lines}>
          {backups.map(({ name, kind, takenAt, bytes }) => (
            <li key={name}>
              <div className={styles.grow}>
                <p>{dateTime(takenAt)}</p>
                <small className="muted">
                  {t(kind)} · {size(bytes)}
                </small>
              </div>
              <DialogButton icon="download" label={t('download')}>
                {(close) => (
                  <Stack>
                    <p>{t('private')}</p>
                    <PasswordForm submit={t('downloadThis')} act={(password) => download(name, password).then(close)} />
                  </Stack>
                )}
              </DialogButton>
            </li>
          ))}
        </ul>
      )}
      <ErrorNotice error={start.error} answers />
      <Row>
        <Button icon="plus" busy={start.pending || asked} onClick={() => start.run()}>
          {t(asked ? 'backingUp' : 'startBackup')}
        </Button>
      </Row>
    </Panel>
  );
}
