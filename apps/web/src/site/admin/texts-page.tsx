'use client';

import { useText } from '../../language';
import { Panel } from '../../ui';
import { AdminPage } from './admin-page';
import { messages } from './messages';
import { TextsForm } from './texts-form';

export function TextsPage() {
  const t = useText(messages);
  return (
    <AdminPage title={t('thisSite')}>
      <Panel title={t('identity')}>
        <TextsForm fields={['name', 'contact', 'announcement', 'houseRules']} />
      </Panel>
      <Panel title={t('legal')}>
        <TextsForm legal />
      </Panel>
    </AdminPage>
  );
}
