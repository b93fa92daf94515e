import Link from 'next/link';
import { useDeferredValue, useState } from 'react';
import { usePages, useQuery } from '../../api';
import { casePath, isReportId } from '../cases/case';
import { gamePath } from '../../game/address';
import { PlayerFilesDocument, type StaffAction, StaffLogDocument, type StaffLogQuery } from '../../generated/graphql';
import { useText } from '../../language';
import { PlayerPicker } from '../../search/player-picker';
import {
  Badge,
  IconButton,
  PagedList,
  Panel,
  PlayerName,
  RelativeTime,
  SelectField,
  TextField,
  usePlayerName,
} from '../../ui';
import styles from './admin.module.css';
import { gameIdIn } from './cancel-table';
import { messages } from './messages';

const TOPICS = {
  looks: ['LOOKED', 'AUDITED'],
  claims: ['CLAIMED', 'RELEASED'],
  rulings: ['RULED', 'UPHELD', 'REVERSED'],
  measures: ['WARNED', 'SUSPENDED', 'SUSPENSION_LIFTED', 'RENAMED', 'TABLE_CANCELLED', 'TAKEN_DOWN'],
  access: ['ROLE_SET', 'BECAME_ADMIN', 'RESET_LINK_MADE', 'INVITATION_MADE', 'ADMIN_LINK_MADE'],
} satisfies Record<string, StaffAction[]>;

const TOPIC_NAMES = Object.keys(TOPICS) as (keyof typeof TOPICS)[];
const IN_A_CASE: readonly StaffAction[] = [
  ...TOPICS.looks,
  ...TOPICS.claims,
  ...TOPICS.rulings,
  'WARNED',
  'SUSPENDED',
  'SUSPENSION_LIFTED',
  'RENAMED',
];

export function StaffLog() {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const [typed, setTyped] = useState({ topic: '', by: '', game: '' });
  const [playerId, setPlayerId] = useState<string | null>(null);
  const { topic, by, game } = useDeferredValue(typed);
  const chosen = TOPIC_NAMES.find((name) => name === topic);
  const filter = { actions: chosen && TOPICS[chosen], staffId: by || null, playerId, gameId: gameIdIn(game) || null };
  const log = usePages(StaffLogDocument, { filter }, ({ staffLog }) => ({
    items: staffLog.nodes,
    next: staffLog.pageInfo.endCursor,
  }));
  const staff = useQuery(PlayerFilesDocument, { filter: { roles: ['MODERATOR', 'ADMIN'] } }).data?.playerFiles.nodes;
  const field = (name: keyof typeof typed) => ({
    value: typed[name],
    onChange: ({ target }: { target: { value: string } }) => setTyped({ ...typed, [name]: target.value }),
  });
  const isFiltered = Object.values(filter).some(Boolean);

  return (
    <Panel title={t('log')} actions={<IconButton icon="redo" label={t('refresh')} onClick={log.refresh} />}>
      <div className={styles.filters}>
        <SelectField label={t('topic')} {...field('topic')}>
          <option value="">{t('everything')}</option>
          {TOPIC_NAMES.map((name) => (
            <option key={name} value={name}>
              {t(name)}
            </option>
          ))}
        </SelectField>
        <SelectField label={t('by')} {...field('by')}>
          <option value="">{t('anyone')}</option>
          {staff?.map(({ player }) => (
            <option key={player.id} value={player.id}>
              {nameOf(player)}
            </option>
          ))}
        </SelectField>
        <PlayerPicker playerId={playerId} onPick={setPlayerId} />
        <TextField label={t('gameOrCase')} type="search" maxLength={500} {...field('game')} />
      </div>
      <PagedList pages={log} empty={t(isFiltered ? 'noLine' : 'logEmpty')}>
        {(entry) => <LogLine key={entry.id} {...entry} />}
      </PagedList>
    </Panel>
  );
}

function LogLine({ at, action, staff, player, role, gameId, step }: StaffLogQuery['staffLog']['nodes'][number]) {
  const t = useText(messages);
  const isReport = gameId !== null && isReportId(gameId);
  return (
    <li className={styles.line}>
      <span className={styles.grow}>
        <b>{staff ? <PlayerName player={staff} /> : t('commandLine')}</b> {t(action)}
        {player && player.id !== staff?.id && (
          <b>
            {' · '}
            <PlayerName player={player} link />
          </b>
        )}{' '}
        {role && <Badge>{t(role)}</Badge>}
      </span>
      {gameId && (isReport || IN_A_CASE.includes(action)) && (
        <Link href={casePath(gameId)} prefetch={false}>
          {t('case')}
        </Link>
      )}
      {gameId && !isReport && action !== 'TAKEN_DOWN' && (
        <Link href={gamePath(gameId, null, step ?? undefined)} prefetch={false}>
          {t('game')}
        </Link>
      )}
      <small className="muted">
        <RelativeTime at={at} />
      </small>
    </li>
  );
}
