import { usePages } from '../api';
import { WebhookDeliveriesDocument, type WebhookDeliveriesQuery } from '../generated/graphql';
import { useText } from '../language';
import { Badge, Button, Icon, PagedList, RelativeTime, Row, Stack, useDateTime } from '../ui';
import { messages } from './messages';
import styles from './webhooks.module.css';

type Delivery = NonNullable<WebhookDeliveriesQuery['webhook']>['deliveries']['nodes'][number];
type Resend = ((deliveryId: string) => void) | null;

const TONES = { PENDING: 'warning', DELIVERED: 'good', FAILED: 'danger' } as const;

function DeliveryLine({ delivery, onResend }: { delivery: Delivery; onResend: Resend }) {
  const t = useText(messages);
  const dateTime = useDateTime();
  const { id, type, body, status, createdAt, dueAt, answers } = delivery;
  const outcomeOf = (answer: Delivery['answers'][number]) =>
    answer.failure ? t(answer.failure) : t('answered', { status: String(answer.status) });
  return (
    <details className={styles.delivery}>
      <summary>
        <span>
          <Badge tone={TONES[status]}>{t(status)}</Badge>
          <code>{type}</code>
          {answers[0] && <span>{outcomeOf(answers[0])}</span>}
          <span className="muted">
            <RelativeTime at={createdAt} />
          </span>
        </span>
        <Icon name="down" />
      </summary>
      <Stack>
        {dueAt && <p>{t('nextAttempt', { when: dateTime(dueAt) })}</p>}
        {answers.map((answer, index) => (
          <p key={index}>
            {dateTime(answer.at)} · {outcomeOf(answer)} <bdi className={styles.code}>{answer.text}</bdi>
          </p>
        ))}
        <pre className={styles.code}>{`webhook-id: ${id}\n\n${body}`}</pre>
        {onResend && (
          <Row>
            <Button size="small" icon="redo" onClick={() => onResend(id)}>
              {t('resend')}
            </Button>
          </Row>
        )}
      </Stack>
    </details>
  );
}

export function Deliveries({ id, onResend }: { id: string; onResend: Resend }) {
  const t = useText(messages);
  const pages = usePages(WebhookDeliveriesDocument, { id }, ({ webhook }) => ({
    items: webhook?.deliveries.nodes ?? [],
    next: webhook?.deliveries.pageInfo.endCursor ?? null,
  }));
  return (
    <PagedList pages={pages} empty={t('noDeliveries')} icon="send">
      {(delivery) => (
        <li key={delivery.id}>
          <DeliveryLine delivery={delivery} onResend={onResend} />
        </li>
      )}
    </PagedList>
  );
}
