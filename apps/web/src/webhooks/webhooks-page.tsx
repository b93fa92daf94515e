'use client';

import { useState } from 'react';
import { command, useQuery } from '../api';
import { CreateWebhookDocument, WebhooksDocument } from '../generated/graphql';
import { useText } from '../language';
import { ButtonLink, DialogButton, ErrorNotice, Gate, Loading, Page, Row } from '../ui';
import { messages } from './messages';
import { Secret, WebhookPanel } from './webhook-panel';
import { WebhookForm } from './webhook-form';

function NewWebhook() {
  const t = useText(messages);
  const [secret, setSecret] = useState<string | null>(null);
  if (secret !== null) return <Secret secret={secret} />;
  return (
    <WebhookForm
      submit={t('add')}
      onSubmit={async (terms) => {
        setSecret(
          (await command(CreateWebhookDocument, (commandId) => ({ ...terms, commandId }))).createWebhook.secret,
        );
      }}
    />
  );
}

function Webhooks() {
  const t = useText(messages);
  const { data, error, refresh } = useQuery(WebhooksDocument, {});
  if (!data) return error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />;
  return (
    <>
      <Row>
        <DialogButton icon="plus" label={t('add')} size="normal" primary>
          {() => <NewWebhook />}
        </DialogButton>
      </Row>
      {data.webhooks.map((webhook) => (
        <WebhookPanel key={webhook.id} webhook={webhook} />
      ))}
    </>
  );
}

export function WebhooksPage() {
  const t = useText(messages);
  const back = (
    <ButtonLink href="/admin/" icon="back">
      {t('back')}
    </ButtonLink>
  );
  return (
    <Page narrow title={t('title')} lead={t('lead')} actions={back}>
      <Gate roles={['ADMIN']}>
        <Webhooks />
      </Gate>
    </Page>
  );
}
