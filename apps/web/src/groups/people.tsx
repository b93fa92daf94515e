import { useState } from 'react';
import { useActions, useMe, usePages } from '../api';
import {
  RemoveGroupMemberDocument,
  RosterChangesDocument,
  SetGroupOrganiserDocument,
  UndoRosterChangeDocument,
} from '../generated/graphql';
import { useText } from '../language';
import {
  Badge,
  Button,
  Confirm,
  Dialog,
  ErrorNotice,
  IconButton,
  PagedList,
  Panel,
  PlayerName,
  RelativeTime,
  usePlayerName,
} from '../ui';
import { AddPeople } from './add-people';
import { type GroupProps, pageFrom, send } from './group';
import styles from './groups.module.css';
import { ManageLine } from './manage-line';
import { useLineName } from './names';
import { rosterMessages } from './roster-messages';

function Roster({ group }: GroupProps) {
  const t = useText(rosterMessages);
  const nameOf = useLineName(group.roster);
  const [managed, manage] = useState<number | null>(null);
  const line = group.roster.find(({ number }) => number === managed);
  const close = () => manage(null);
  return (
    <Panel title={t('roster')}>
      <ul className={styles.rows}>
        {group.roster.map((each) => {
          const isMine = group.myLines.some(({ number }) => number === each.number);
          return (
            <li key={each.number}>
              <bdi>{nameOf(each)}</bdi>
              {isMine && <Badge tone="accent">{t('you')}</Badge>}
              {each.players.length === 0 && <Badge>{t('noAccount')}</Badge>}
              {(group.canOrganise || isMine) && (
                <IconButton
                  icon="edit"
                  size="small"
                  aria-haspopup="dialog"
                  label={t('manage', { name: nameOf(each) })}
                  onClick={() => manage(each.number)}
                />
              )}
            </li>
          );
        })}
      </ul>
      <AddPeople group={group} />
      <Dialog open={line !== undefined} onClose={close} title={line ? nameOf(line) : ''}>
        {line && <ManageLine group={group} line={line} onDone={close} />}
      </Dialog>
    </Panel>
  );
}

function Members({ group }: GroupProps) {
  const t = useText(rosterMessages);
  const { me } = useMe();
  const playerName = usePlayerName();
  const { run, error } = useActions();
  // The organisers come first, by length of service, and nobody may unseat one who came before them.
  const myPlace = group.canOrganise ? group.members.findIndex(({ player }) => player.id === me?.id) : Infinity;
  const canStepDown = group.members.filter(({ organises }) => organises).length > 1;
  return (
    <Panel title={t('members')}>
      <p className="muted">{t('membersHelp')}</p>
      <ul className={styles.rows}>
        {group.members.map(({ player, organises }, place) => {
          const playerId = player.id;
          const toggle = () =>
            run(playerId, () => send(group, SetGroupOrganiserDocument, { playerId, organises: !organises }));
          return (
            <li key={playerId}>
              <span>
                <PlayerName player={player} />
              </span>
              {organises && <Badge tone="good">{t('organiser')}</Badge>}
              {(place > myPlace || (place === myPlace && canStepDown)) && (
                <Button size="small" onClick={toggle}>
                  {t(place === myPlace ? 'stepDown' : organises ? 'demote' : 'promote')}
                </Button>
              )}
              {place > myPlace && (
                <Confirm
                  icon="trash"
                  iconOnly
                  label={t('remove', { name: playerName(player) })}
                  act={() => send(group, RemoveGroupMemberDocument, { playerId })}
                >
                  {t('removeHelp')}
                </Confirm>
              )}
            </li>
          );
        })}
      </ul>
      <ErrorNotice error={error} />
    </Panel>
  );
}

function Changes({ group }: GroupProps) {
  const t = useText(rosterMessages);
  const pages = usePages(RosterChangesDocument, { id: group.id }, (result) => pageFrom(result.group?.rosterChanges));
  const { run, error } = useActions();
  if (pages.items.length === 0) return null;
  return (
    <Panel title={t('changes')} className={styles.changes}>
      <PagedList pages={pages} empty="">
        {({ number: change, kind, name, intoName, at, undone }) => (
          <li key={change}>
            <span>
              {t(kind, { name: name || '…', into: intoName || '…' })}{' '}
              <small className="muted">
                <RelativeTime at={at} />
              </small>
            </span>
            {undone && <Badge>{t('undone')}</Badge>}
            {!undone && group.canOrganise && (
              <Button
                size="small"
                onClick={() => run(String(change), () => send(group, UndoRosterChangeDocument, { change }))}
              >
                {t('undo')}
              </Button>
            )}
          </li>
        )}
      </PagedList>
      <ErrorNotice error={error} />
    </Panel>
  );
}

export const People = ({ group }: GroupProps) => (
  <>
    <Roster group={group} />
    <Changes group={group} />
    <Members group={group} />
  </>
);
