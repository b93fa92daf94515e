import { useState } from 'react';
import { useConnection, useMe, useSubscription } from '../api';
import { LobbyDocument, type LobbySubscription } from '../generated/graphql';
import { useText } from '../language';
import type { Listed } from '../search/game-card';
import { GameGrid, useGames } from '../search/game-list';
import { Badge, Button, ButtonLink, Empty, ErrorNotice, Loading, Panel } from '../ui';
import styles from './home.module.css';
import { messages } from './messages';

const SHOWN = 6;

interface TableListProps {
  games: readonly Listed[];
  shown?: number;
  compact?: boolean;
}

/** The first few, so that one busy list does not push the others off the page. */
export function TableList({ games, shown = SHOWN, compact }: TableListProps) {
  const t = useText(messages);
  const [all, setAll] = useState(false);
  return (
    <>
      <GameGrid games={all ? games : games.slice(0, shown)} compact={compact} />
      {!all && games.length > shown && (
        <Button className={styles.all} size="small" icon="down" onClick={() => setAll(true)}>
          {t('showAll', { count: games.length })}
        </Button>
      )}
    </>
  );
}

/** The public tables, live, and under them the games that have just finished. */
export function PublicTables() {
  const t = useText(messages);
  const { me } = useMe();
  const connection = useConnection();
  const recent = useGames({ status: ['FINISHED'] }, SHOWN);
  const [lobby, setLobby] = useState<LobbySubscription['lobby'] | null>(null);
  const refusal = useSubscription(LobbyDocument, {}, ({ lobby: next }) => {
    setLobby(next);
  });

  // The reader's own tables are already listed above.
  const others = (games: readonly Listed[] = []) =>
    games.filter(({ standings }) => !standings.some(({ player }) => player.id === me?.id));
  const open = others(lobby?.open);
  const running = others(lobby?.running);

  const state = (
    <span role="status">
      {connection === 'live' && <Badge tone="good">{t('live')}</Badge>}
      {connection === 'lost' && (
        <Badge tone="warning" icon="offline">
          {t('lost')}
        </Badge>
      )}
    </span>
  );
  const allGames = (
    <ButtonLink href="/games/" size="small" icon="search">
      {t('allGames')}
    </ButtonLink>
  );

  return (
    <>
      <Panel bare title={t('lobby')} actions={state}>
        <ErrorNotice error={refusal} />
        {open.length === 0 && (
          <div className={styles.quiet}>
            <p>{lobby && t('noOpen')}</p>
            <ButtonLink href="/new/" size="small" icon="plus">
              {t('create')}
            </ButtonLink>
          </div>
        )}
        {open.length + running.length > 0 && <TableList games={[...open, ...running]} />}
      </Panel>
      <Panel bare title={t('recent')} actions={allGames}>
        {recent.loading && <Loading />}
        <ErrorNotice error={recent.error} />
        {recent.items.length > 0 ? (
          <GameGrid games={recent.items} />
        ) : (
          !recent.loading && !recent.error && <Empty>{t('noRecent')}</Empty>
        )}
      </Panel>
    </>
  );
}
