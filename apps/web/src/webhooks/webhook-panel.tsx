import { useState } from 'react';
import { command, request, useActions } from '../api';
import {
  ChangeWebhookDocument,
  RemoveWebhookDocument,
  RenewWebhookSecretDocument,
  ResendWebhookDeliveriesDocument,
  TestWebhookDocument,
  type WebhooksQuery,
} from '../generated/graphql';
import { useText } from '../language';
import {
  Badge,
  Button,
  CopyField,
  DialogButton,
  ErrorNotice,
  Form,
  Notice,
  Panel,
  Row,
  Stack,
  useDateTime,
  useForm,
} from '../ui';
import { Deliveries } from './deliveries';
import { messages } from './messages';
import { WebhookForm } from './webhook-form';
import styles from './webhooks.module.css';

type Webhook = WebhooksQuery['webhooks'][number];

export function Secret({ secret }: { secret: string }) {
  const t = useText(messages);
  return (
    <Stack>
      <CopyField label={t('secret')} value={secret} />
      <Notice answers>{t('secretOnce')}</Notice>
    </Stack>
  );
}

function Renewal({ id }: Pick<Webhook, 'id'>) {
  const t = useText(messages);
  const [secret, setSecret] = useState<string | null>(null);
  const renew = useForm(async () => {
    setSecret(
      (await command(RenewWebhookSecretDocument, (commandId) => ({ id, commandId }))).renewWebhookSecret.secret,
    );
  });
  if (secret !== null) return <Secret secret={secret} />;
  return (
    <Form action={renew} submit={t('renew')}>
      <p>{t('renewText')}</p>
    </Form>
  );
}

function Removal({ id, url }: Pick<Webhook, 'id' | 'url'>) {
  const t = useText(messages);
  return (
    <Form action={useForm(() => request(RemoveWebhookDocument, { id }))} submit={t('remove')} variant="danger">
      <p className={styles.code}>{url}</p>
      <p>{t('removeText')}</p>
    </Form>
  );
}

export function WebhookPanel({ webhook }: { webhook: Webhook }) {
  const t = useText(messages);
  const dateTime = useDateTime();
  const { id, url, topics, paused, failingSince } = webhook;
  const undelivered = webhook.pendingCount + webhook.failedCount;
  const { run, error } = useActions();
  const test = () => run('test', () => command(TestWebhookDocument, (commandId) => ({ id, commandId })));
  const toggle = () => run('toggle', () => request(ChangeWebhookDocument, { id, input: { paused: paused === null } }));
  const resend = (deliveryId: string | null) =>
    run(`resend ${deliveryId ?? ''}`, () =>
      command(ResendWebhookDeliveriesDocument, (commandId) => ({ id, deliveryId, commandId })),
    );

  return (
    <Panel title={<span className={styles.address}>{url}</span>}>
      <Row>
        <Badge tone={paused ? 'warning' : failingSince ? 'danger' : 'good'}>
          {t(paused ? 'paused' : failingSince ? 'failing' : 'active')}
        </Badge>
        <span className="muted">{topics.map((topic) => t(topic)).join(' · ')}</span>
      </Row>
      {paused && <Notice tone="warning">{t(paused)}</Notice>}
      {!paused && failingSince && (
        <Notice tone="warning">{t('failingSince', { since: dateTime(failingSince) })}</Notice>
      )}
      <Row>
        {!paused && (
          <Button size="small" icon="send" onClick={test}>
            {t('test')}
          </Button>
        )}
        <Button size="small" icon={paused ? 'play' : 'pause'} onClick={toggle}>
          {t(paused ? 'resume' : 'pause')}
        </Button>
        <DialogButton icon="edit" label={t('edit')}>
          {(close) => (
            <WebhookForm
              initial={webhook}
              submit={t('save')}
              onSubmit={(input) => request(ChangeWebhookDocument, { id, input }).then(close)}
            />
          )}
        </DialogButton>
        <DialogButton icon="key" label={t('renew')}>
          {() => <Renewal id={id} />}
        </DialogButton>
        <DialogButton icon="trash" label={t('remove')}>
          {() => <Removal id={id} url={url} />}
        </DialogButton>
      </Row>
      <ErrorNotice error={error} answers />
      <h3>{t('deliveries')}</h3>
      {!paused && undelivered > 0 && (failingSince ?? webhook.failedCount > 0) && (
        <Row>
          <Button size="small" icon="redo" onClick={() => resend(null)}>
            {t('resendAll', { count: undelivered })}
          </Button>
        </Row>
      )}
      <Deliveries id={id} onResend={paused ? null : resend} />
    </Panel>
  );
}
