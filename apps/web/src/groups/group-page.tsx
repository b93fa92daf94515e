'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { useMe, useQuery } from '../api';
import { GroupDocument, LeaveGroupDocument, RenameGroupDocument, RenewGroupLinkDocument } from '../generated/graphql';
import { useText } from '../language';
import {
  ButtonLink,
  Choice,
  Confirm,
  DialogButton,
  ErrorNotice,
  Form,
  Loading,
  Page,
  Row,
  Stack,
  TextField,
  useForm,
  useRouteId,
} from '../ui';
import { ShareLink } from '../ui/share-link';
import { Doubts } from './doubts';
import { type GroupProps, invitePath, send } from './group';
import styles from './groups.module.css';
import { messages } from './messages';
import { People } from './people';
import { Played, UnderWay } from './played';
import { Seasons } from './seasons';
import { Start } from './start';
import { Tally } from './tally';
import { WhoAmI } from './who-am-i';

function Invite({ group }: GroupProps) {
  const t = useText(messages);
  return (
    <Stack>
      <ShareLink path={invitePath(group.inviteCode ?? '')} help={t('linkHelp')} />
      {group.canOrganise && (
        <Row>
          <Confirm icon="redo" label={t('renew')} act={() => send(group, RenewGroupLinkDocument, {})}>
            {t('renewHelp')}
          </Confirm>
        </Row>
      )}
    </Stack>
  );
}

function Settings({ group }: GroupProps) {
  const t = useText(messages);
  const router = useRouter();
  const rename = useForm((field) => send(group, RenameGroupDocument, { name: field('name') }));
  const leave = () => send(group, LeaveGroupDocument, {}).then(() => router.push('/groups/'));
  const mustHandOver =
    group.canOrganise && group.members.length > 1 && group.members.filter(({ organises }) => organises).length === 1;
  return (
    <Stack>
      {group.canOrganise && (
        <Form action={rename} submit={t('save')} success={t('saved')} variant="secondary">
          <TextField name="name" label={t('groupName')} required maxLength={80} defaultValue={group.name} />
        </Form>
      )}
      {mustHandOver ? (
        <p className="muted">{t('handOverFirst')}</p>
      ) : (
        <Row>
          <Confirm icon="leave" label={t('leave')} act={leave}>
            {t(group.members.length > 1 ? 'leaveHelp' : 'leaveLastHelp')}
          </Confirm>
        </Row>
      )}
    </Stack>
  );
}

const PARTS = { tally: Tally, games: Played, people: People };
const NAMES = ['tally', 'games', 'people'] as const;

function OwnGroup({ group }: GroupProps) {
  const t = useText(messages);
  const asked = useSearchParams().get('show');
  const [part, setPart] = useState(NAMES.find((name) => name === asked) ?? 'tally');
  // The address keeps it, so that coming back from a game finds the list of games again.
  function show(chosen: typeof part) {
    setPart(chosen);
    const search = new URLSearchParams(location.search);
    search.set('show', chosen);
    history.replaceState(null, '', `?${search.toString()}`);
  }
  const Part = PARTS[part];
  const actions = (
    <>
      <DialogButton icon="share" primary={group.members.length === 1} label={t('invite')}>
        {() => <Invite group={group} />}
      </DialogButton>
      <DialogButton icon="sliders" iconOnly label={t('settings')}>
        {() => <Settings group={group} />}
      </DialogButton>
    </>
  );
  return (
    <Page title={group.name || t('group')} lead={t('peopleCount', { count: group.roster.length })} actions={actions}>
      <div className={styles.columns}>
        <div className={styles.side}>
          <WhoAmI group={group} />
          {group.canOrganise && <Doubts group={group} />}
          <UnderWay group={group} />
          <Start group={group} />
        </div>
        <div className={styles.main}>
          <Choice
            hideLabel
            label={t('show')}
            value={part}
            options={NAMES.map((value) => ({ value, label: t(value) }))}
            onChange={show}
          />
          <Part group={group} />
          {part === 'tally' && <Seasons group={group} />}
        </div>
      </div>
    </Page>
  );
}

export function GroupPage() {
  const t = useText(messages);
  const { loading } = useMe();
  const { data, error, refresh } = useQuery(GroupDocument, { id: useRouteId() });
  if (data?.group) return <OwnGroup key={data.group.id} group={data.group} />;
  if (!data || loading)
    return <Page title={t('group')}>{error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />}</Page>;
  return (
    <Page narrow title={t('private')} lead={t('privateLead')}>
      <ButtonLink href="/groups/">{t('mine')}</ButtonLink>
    </Page>
  );
}
