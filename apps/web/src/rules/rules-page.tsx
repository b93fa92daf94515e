'use client';

import { useText } from '../language';
import { Page } from '../ui';
import { messages } from './messages';
import Rules from './rules';

export function RulesPage() {
  const t = useText(messages);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Rules heading="h2" />
    </Page>
  );
}
