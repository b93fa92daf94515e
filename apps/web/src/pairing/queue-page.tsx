'use client';

import { command, useAction, useConnection, useStored } from '../api';
import { StartWithBotsDocument } from '../generated/graphql';
import { useText } from '../language';
import { Badge, Button, ButtonLink, ErrorNotice, Loading, Notice, Page, Panel, Row } from '../ui';
import { JoinForm } from './join-form';
import { messages } from './messages';
import styles from './pairing.module.css';
import { queuedAt, type Ticket, useTicket } from './use-ticket';

function Waiting({ ticket }: { ticket: Ticket }) {
  const t = useText(messages);
  const lost = useConnection() === 'lost';
  const starting = useAction(() => command(StartWithBotsDocument, () => ({})));
  const { status, seatCount, rated, botsOffered, othersWaiting: count } = ticket;
  const waiting = status === 'WAITING';
  return (
    <Panel className={styles.waiting}>
      <Row>
        <Badge icon="people">{seatCount === null ? t('anySize') : t('size', { seats: seatCount })}</Badge>
        <Badge icon={rated ? 'chart' : 'cards'}>{t(rated ? 'rated' : 'casual')}</Badge>
      </Row>
      <Loading label={t(lost ? 'lost' : waiting ? 'looking' : 'found')} />
      {waiting && !lost && (
        <p role="status">
          {t('others', { count })} {!botsOffered && t('soon')}
        </p>
      )}
      <ErrorNotice error={starting.error} />
      {waiting && (
        <Row>
          {botsOffered && (
            <Button variant="primary" icon="bot" busy={starting.pending} onClick={() => starting.run()}>
              {t('withBots', { count })}
            </Button>
          )}
          <ButtonLink href="/" replace>
            {t('cancel')}
          </ButtonLink>
        </Row>
      )}
    </Panel>
  );
}

/** Each joining asks afresh, so that the first answer says whether the place still stands. */
export const QueuePage = () => <Queue key={useStored(queuedAt)} />;

function Queue() {
  const t = useText(messages);
  const { ticket, setback, error } = useTicket();
  return (
    <Page narrow title={t('title')} lead={t('lead')}>
      <ErrorNotice error={error} />
      {setback && <Notice tone={setback === 'dropped' ? 'warning' : 'info'}>{t(setback)}</Notice>}
      {ticket === undefined && !error && <Loading />}
      {ticket && <Waiting ticket={ticket} />}
      {ticket === null && (
        <Panel>
          <JoinForm />
        </Panel>
      )}
    </Page>
  );
}
