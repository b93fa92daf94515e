'use client';

import { useText } from '../language';
import { Button, ButtonLink, Page, Row } from '../ui';
import { messages } from './messages';

export function NotFound() {
  const t = useText(messages);
  return (
    <Page narrow title={t('notFound')} lead={t('notFoundLead')}>
      <Row>
        <ButtonLink href="/" variant="primary" icon="back">
          {t('home')}
        </ButtonLink>
      </Row>
    </Page>
  );
}

export function Crashed() {
  const t = useText(messages);
  return (
    <Page narrow title={t('crashed')} lead={t('crashedLead')}>
      <Row>
        <Button variant="primary" icon="redo" onClick={() => location.reload()}>
          {t('reload')}
        </Button>
      </Row>
    </Page>
  );
}
