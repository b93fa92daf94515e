import Link from 'next/link';
import { useQuery, useToken } from '../api';
import { MySheetBackupsDocument, type MySheetBackupsQuery } from '../generated/graphql';
import { useText } from '../language';
import { Panel, RelativeTime } from '../ui';
import { backupsToErase } from './backup-marks';
import { type SheetCopy, sheetPath } from './copy';
import { messages } from './messages';
import { useNames } from './names';
import styles from './sheets.module.css';

function Item({ backup }: { backup: MySheetBackupsQuery['mySheetBackups'][number] }) {
  return (
    <li>
      <Link href={sheetPath(backup.id)} prefetch={false}>
        <strong>{useNames(backup).join(', ')}</strong>
        <span className="muted">
          <RelativeTime at={backup.savedAt} />
        </span>
      </Link>
    </li>
  );
}

/** The reader's sheets that the server keeps and this device does not. Opening one brings it back. */
export function BackupList({ copies }: { copies: readonly SheetCopy[] }) {
  const t = useText(messages);
  const { data } = useQuery(MySheetBackupsDocument, useToken() === null ? null : {});
  const known = new Set([...copies.map(({ id }) => id), ...backupsToErase()]);
  const elsewhere = data?.mySheetBackups.filter(({ id }) => !known.has(id)) ?? [];
  if (elsewhere.length === 0) return null;
  return (
    <Panel bare title={t('onTheServer')}>
      <ul className={styles.list}>
        {elsewhere.map((backup) => (
          <Item key={backup.id} backup={backup} />
        ))}
      </ul>
    </Panel>
  );
}
