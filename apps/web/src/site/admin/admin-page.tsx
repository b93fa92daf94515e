import type { ReactNode } from 'react';
import { useText } from '../../language';
import { ButtonLink, Gate, Page } from '../../ui';
import { messages } from './messages';

/** A page under /admin/. */
export function AdminPage({ title, children }: { title: string; children: ReactNode }) {
  const t = useText(messages);
  const back = (
    <ButtonLink href="/admin/" icon="back">
      {t('back')}
    </ButtonLink>
  );
  return (
    <Page narrow title={title} actions={back}>
      <Gate roles={['ADMIN']}>{children}</Gate>
    </Page>
  );
}
