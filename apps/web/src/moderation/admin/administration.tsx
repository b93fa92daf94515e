import { useDeferredValue, useState } from 'react';
import { invalidate, usePages, useQuery } from '../../api';
import { PlayerFilesDocument, type PlayerFilesQuery, StaffLogDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Badge, Button, Dialog, PagedList, Panel, PlayerName, Stack, TextField, usePlayerName } from '../../ui';
import styles from './admin.module.css';
import { messages } from './messages';
import { PlayerFile } from './player-file';
import { StaffLog } from './staff-log';
import { UnfinishedTables } from './unfinished-tables';

const changed = () => invalidate(StaffLogDocument, PlayerFilesDocument);

export default function Administration() {
  return (
    <>
      <Stack>
        <Players />
        <UnfinishedTables />
      </Stack>
      <StaffLog />
    </>
  );
}

function Players() {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const [typed, setTyped] = useState('');
  const [openId, setOpenId] = useState<string | null>(null);
  const filter = { search: useDeferredValue(typed).trim() || null };
  const pageOf = ({ playerFiles }: PlayerFilesQuery) => ({
    items: playerFiles.nodes,
    next: playerFiles.pageInfo.endCursor,
  });
  const files = usePages(PlayerFilesDocument, { filter }, pageOf);
  // Read apart from the list, which a rename or a refresh can take this player out of.
  const opened = useQuery(PlayerFilesDocument, openId === null ? null : { filter: { search: openId } });
  const file = opened.data?.playerFiles.nodes.find(({ player }) => player.id === openId);

  return (
    <Panel title={t('players')}>
      <TextField
        label={t('search')}
        type="search"
        maxLength={100}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <PagedList pages={files} empty={t('nobody')}>
        {({ player, suspendedUntil }) => (
          <li key={player.id} className={styles.line}>
            <span className={styles.grow}>
              <PlayerName player={player} link />{' '}
              <bdi className="muted">{player.handle === null ? t('guest') : `@${player.handle}`}</bdi>
            </span>
            {player.role !== 'PLAYER' && <Badge tone="info">{t(player.role)}</Badge>}
            {suspendedUntil && <Badge tone="warning">{t('suspended')}</Badge>}
            <Button
              size="small"
              aria-label={t('managePlayer', { name: nameOf(player) })}
              onClick={() => setOpenId(player.id)}
            >
              {t('manage')}
            </Button>
          </li>
        )}
      </PagedList>
      <Dialog open={file !== undefined} onClose={() => setOpenId(null)} title={file && nameOf(file.player)}>
        {file && <PlayerFile file={file} onChange={changed} />}
      </Dialog>
    </Panel>
  );
}
