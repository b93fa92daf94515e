'use client';

import { usePages } from '../../api';
import { MyCasesDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Gate, Page, PagedList } from '../../ui';
import { CaseRow } from './case-list';
import { messages } from './messages';

export function MyCasesPage() {
  const t = useText(messages);
  return (
    <Page title={t('mine')} lead={t('mineLead')} narrow>
      <Gate>
        <MyCases />
      </Gate>
    </Page>
  );
}

function MyCases() {
  const t = useText(messages);
  const cases = usePages(MyCasesDocument, {}, ({ myCases }) => ({
    items: myCases.nodes,
    next: myCases.pageInfo.endCursor,
  }));
  return (
    <PagedList icon="scales" pages={cases} empty={t('none')}>
      {(each) => <CaseRow key={each.id} of={each} />}
    </PagedList>
  );
}
