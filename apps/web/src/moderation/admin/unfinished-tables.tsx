import { usePages } from '../../api';
import { UnfinishedTablesDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Badge, DialogButton, PagedList, Panel, RelativeTime } from '../../ui';
import styles from './admin.module.css';
import { CancelTable } from './cancel-table';
import { messages } from './messages';

export function UnfinishedTables({ onChange }: { onChange: () => void }) {
  const t = useText(messages);
  const tables = usePages(UnfinishedTablesDocument, {}, ({ unfinishedTables }) => ({
    items: unfinishedTables.nodes,
    next: unfinishedTables.pageInfo.endCursor,
  }));

  function changed() {
    for (const refresh of [tables.refresh, onChange]) refresh();
  }

  return (
    <Panel title={t('tables')}>
      <CancelTable onDone={changed} />
      <PagedList pages={tables} empty={t('noTables')}>
        {({ id, visibility, seatCount, createdAt }) => (
          <li key={id} className={styles.line}>
            <span className={styles.grow}>
              <code>{id}</code> · {t('table', { seats: seatCount })} · <RelativeTime at={createdAt} />
            </span>
            {visibility !== 'PUBLIC' && <Badge>{t('unlisted')}</Badge>}
            <DialogButton icon="trash" label={t('cancelId', { id })}>
              {() => <CancelTable gameId={id} onDone={changed} />}
            </DialogButton>
          </li>
        )}
      </PagedList>
    </Panel>
  );
}
