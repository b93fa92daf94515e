import { useRouter, useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { useAction, useMe } from '../api';
import { ClaimRosterLineDocument } from '../generated/graphql';
import { useText } from '../language';
import { Checkbox, Choice, DialogButton, ErrorNotice, Form, Panel, Row, SelectField, Stack, useForm } from '../ui';
import { groupPath, type GroupProps, send } from './group';
import { useLineName } from './names';
import { rosterMessages } from './roster-messages';

function Claim({ group, onDone }: GroupProps & { onDone: () => void }) {
  const t = useText(rosterMessages);
  const nameOf = useLineName(group.roster);
  const [own] = group.myLines;
  const [chosen, setChosen] = useState(String(own?.number ?? ''));
  const claim = useForm((field) =>
    send(group, ClaimRosterLineDocument, { line: Number(chosen), also: field('also') !== '' }).then(onDone),
  );
  return (
    <Form action={claim} submit={t('thatIsMe')}>
      <SelectField
        name="line"
        label={t('yourName')}
        help={t('claimHelp')}
        required
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
      >
        {!own && <option value="" />}
        {group.roster.map((line) => (
          <option key={line.number} value={line.number}>
            {nameOf(line)}
          </option>
        ))}
      </SelectField>
      {own && chosen !== String(own.number) && <Checkbox name="also" label={t('sharesPhone', { name: nameOf(own) })} />}
    </Form>
  );
}

/** Says who the reader is on the roster. A newcomer is asked, since they may be on it under another name. */
export function WhoAmI({ group }: GroupProps) {
  const t = useText(rosterMessages);
  const { me } = useMe();
  const nameOf = useLineName(group.roster);
  const router = useRouter();
  const isNew = useSearchParams().has('new');
  const playAs = useAction((line: number) => send(group, ClaimRosterLineDocument, { line, also: true }));
  const [own, ...more] = group.myLines;
  const hasOthers = group.roster.some(({ players }) => !players.some(({ id }) => id === me?.id));
  if (group.roster.length === 0) return null;
  if (isNew && hasOthers) {
    return (
      <Panel title={t('whoAreYou')}>
        <Claim group={group} onDone={() => router.replace(groupPath(group.id))} />
      </Panel>
    );
  }
  const options = group.myLines
    .toSorted((a, b) => a.number - b.number)
    .map((line) => ({ value: line.number, label: nameOf(line) }));
  return (
    <Stack>
      <Row>
        <span>{own ? t('youAre', { name: nameOf(own) }) : t('youAreNobody')}</span>
        {(hasOthers || more.length > 0) && (
          <DialogButton icon="person" label={t('change')}>
            {(close) => <Claim group={group} onDone={close} />}
          </DialogButton>
        )}
      </Row>
      {own && more.length > 0 && (
        <Choice label={t('playingAs')} value={own.number} options={options} onChange={playAs.run} />
      )}
      <ErrorNotice error={playAs.error} />
    </Stack>
  );
}
