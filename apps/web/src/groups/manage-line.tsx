import { useState } from 'react';
import { useActions, useMe, usePages } from '../api';
import {
  LineActivitiesDocument,
  MergeRosterLinesDocument,
  ReleaseRosterLineDocument,
  RenameRosterLineDocument,
  SplitRosterLineDocument,
} from '../generated/graphql';
import { useText } from '../language';
import {
  Button,
  Checkbox,
  Confirm,
  ErrorNotice,
  Fold,
  Form,
  PagedList,
  Row,
  SelectField,
  Stack,
  TextField,
  useForm,
  usePlayerName,
} from '../ui';
import { type GroupProps, type Line, pageFrom, send } from './group';
import { useActivityDetail, useLineName } from './names';
import { rosterMessages } from './roster-messages';

interface LineProps extends GroupProps {
  readonly line: Line;
  readonly onDone: () => void;
}

function Others({ group, line }: Omit<LineProps, 'onDone'>) {
  const nameOf = useLineName(group.roster);
  return group.roster
    .filter((other) => other !== line)
    .map((other) => (
      <option key={other.number} value={other.number}>
        {nameOf(other)}
      </option>
    ));
}

function Merge({ group, line, onDone }: LineProps) {
  const t = useText(rosterMessages);
  const merge = useForm((field) =>
    send(group, MergeRosterLinesDocument, { line: line.number, into: Number(field('into')) }).then(onDone),
  );
  return (
    <Form action={merge} submit={t('merge')} variant="secondary">
      <SelectField name="into" label={t('sameAs')} help={t('mergeHelp')} required>
        <option value="" />
        <Others group={group} line={line} />
      </SelectField>
    </Form>
  );
}

function Split({ group, line, onDone }: LineProps) {
  const t = useText(rosterMessages);
  const detailOf = useActivityDetail();
  const [into, setInto] = useState('');
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const pages = usePages(LineActivitiesDocument, { id: group.id, line: line.number }, (result) =>
    pageFrom(result.group?.activitiesOf),
  );
  const toggle = (id: string) =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  const activities = pages.items.flatMap(({ kind, id }) => (ticked.includes(id) ? { kind, id } : []));
  const split = useForm((field) => {
    const to = into === '' ? { name: field('name') } : { into: Number(into) };
    return send(group, SplitRosterLineDocument, { line: line.number, activities, ...to }).then(onDone);
  });
  return (
    <Form action={split} submit={t('split')} variant="secondary" incomplete={activities.length === 0}>
      <p className="muted">{t('splitHelp')}</p>
      <PagedList pages={pages} icon="cards" empty={t('neverPlayed')}>
        {(activity) => (
          <li key={activity.id}>
            <Checkbox
              checked={ticked.includes(activity.id)}
              onChange={() => toggle(activity.id)}
              label={
                <>
                  {detailOf(activity)} · <bdi>{activity.name}</bdi>
                </>
              }
            />
          </li>
        )}
      </PagedList>
      <SelectField label={t('playedBy')} value={into} onChange={({ target }) => setInto(target.value)}>
        <option value="">{t('someoneNew')}</option>
        <Others group={group} line={line} />
      </SelectField>
      {into === '' && <TextField name="name" label={t('theirName')} required maxLength={40} autoComplete="off" />}
    </Form>
  );
}

/** For an organiser, or for whoever has claimed the line. */
export function ManageLine(props: LineProps) {
  const { group, line, onDone } = props;
  const t = useText(rosterMessages);
  const { me } = useMe();
  const playerName = usePlayerName();
  const { run, error } = useActions();
  const rename = (name: string | null) =>
    send(group, RenameRosterLineDocument, { line: line.number, name }).then(onDone);
  const renaming = useForm((field) => rename(field('name')));
  const holders = group.members.filter(
    ({ player }) => line.players.some(({ id }) => id === player.id) && (group.canOrganise || player.id === me?.id),
  );
  const release = (playerId: string) =>
    run(playerId, () => send(group, ReleaseRosterLineDocument, { line: line.number, playerId }).then(onDone));
  return (
    <Stack>
      <Form action={renaming} submit={t('rename')} variant="secondary">
        <TextField name="name" label={t('name')} required maxLength={40} autoComplete="off" defaultValue={line.name} />
      </Form>
      {group.canOrganise && (
        <>
          <Fold title={t('isTwice')}>
            <Merge {...props} />
          </Fold>
          <Fold title={t('isTwoPeople')}>
            <Split {...props} />
          </Fold>
        </>
      )}
      <Row>
        {holders.map(({ player }) => (
          <Button key={player.id} size="small" onClick={() => release(player.id)}>
            {player.id === me?.id ? t('notMe') : t('release', { name: playerName(player) })}
          </Button>
        ))}
        {holders.length === 0 && (
          <Confirm icon="trash" label={t('erase')} act={() => rename(null)}>
            {t('eraseHelp')}
          </Confirm>
        )}
      </Row>
      <ErrorNotice error={error} />
    </Stack>
  );
}
