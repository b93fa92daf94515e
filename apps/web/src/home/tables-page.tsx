'use client';

import { useConnection } from '../api';
import { useText } from '../language';
import { GameGrid } from '../search/game-list';
import { Badge, ButtonLink, Empty, ErrorNotice, Loading, Page, Panel } from '../ui';
import { messages } from './messages';
import { usePublicTables } from './public-tables';

export function TablesPage() {
  const t = useText(messages);
  const connection = useConnection();
  const { open, running, loading, error } = usePublicTables();
  const actions = (
    <>
      <span role="status">
        {connection === 'live' && <Badge tone="good">{t('live')}</Badge>}
        {connection === 'lost' && (
          <Badge tone="warning" icon="offline">
            {t('lost')}
          </Badge>
        )}
      </span>
      <ButtonLink href="/new/?public" icon="plus">
        {t('openPublic')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('lobby')} actions={actions}>
      <ErrorNotice error={error} />
      {loading && <Loading />}
      {!loading && !error && (
        <Panel bare title={t('seatsFree')}>
          {open.length > 0 ? <GameGrid games={open} /> : <Empty icon="people">{t('noOpen')}</Empty>}
        </Panel>
      )}
      {running.length > 0 && (
        <Panel bare title={t('beingPlayed')}>
          <GameGrid games={running} />
        </Panel>
      )}
    </Page>
  );
}
