import { usePages } from '../../api';
import { UnfinishedTablesDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { PagedList, Panel } from '../../ui';
import { CancelTable } from './cancel-table';
import { messages } from './messages';
import { TableLine } from './table-line';

export function UnfinishedTables() {
  const t = useText(messages);
  const tables = usePages(UnfinishedTablesDocument, {}, ({ unfinishedTables }) => ({
    items: unfinishedTables.nodes,
    next: unfinishedTables.pageInfo.endCursor,
  }));
  return (
    <Panel title={t('tables')}>
      <PagedList pages={tables} empty={t('noTables')}>
        {(table) => <TableLine key={table.id} table={table} />}
      </PagedList>
      <CancelTable />
    </Panel>
  );
}
