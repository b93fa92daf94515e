import { useQuery } from '../api';
import { WebhooksDocument } from '../generated/graphql';
import { useText } from '../language';
import { ButtonLink, Notice, Panel, Row } from '../ui';
import { messages } from './messages';

export default function AdminPanel() {
  const t = useText(messages);
  const webhooks = useQuery(WebhooksDocument, {}).data?.webhooks ?? [];
  const troubled = webhooks.filter(({ paused, failingSince }) => paused !== 'BY_ADMIN' && (paused ?? failingSince));
  return (
    <Panel title={t('title')}>
      <p className="muted">{t('lead')}</p>
      {troubled.length > 0 && <Notice tone="warning">{t('troubled', { count: troubled.length })}</Notice>}
      <Row>
        <ButtonLink href="/admin/webhooks/" icon="send">
          {t('manage')}
        </ButtonLink>
      </Row>
    </Panel>
  );
}
