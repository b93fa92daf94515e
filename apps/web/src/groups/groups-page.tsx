'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { command, randomId, usePages, useQuery, useToken } from '../api';
import { CreateGroupDocument, GroupByLinkDocument, JoinGroupDocument, MyGroupsDocument } from '../generated/graphql';
import { useText } from '../language';
import {
  ButtonLink,
  ErrorNotice,
  Form,
  Loading,
  OwnName,
  Page,
  PagedList,
  Panel,
  signIn,
  TextField,
  useForm,
  Way,
} from '../ui';
import { groupPath, pageFrom } from './group';
import { messages } from './messages';

function Invitation({ inviteCode }: { inviteCode: string }) {
  const t = useText(messages);
  const router = useRouter();
  const { data, error, refresh } = useQuery(GroupByLinkDocument, { inviteCode });
  // Joining signs a newcomer in, which has the link read again. The form and its outcome stay meanwhile.
  const [held, setHeld] = useState(data);
  if (data && data !== held) setHeld(data);
  const join = useForm(async (field) => {
    await signIn(field('ownName'));
    const { joinGroup } = await command(JoinGroupDocument, (commandId) => ({ inviteCode, commandId }));
    router.replace(`${groupPath(joinGroup.id)}?new`);
  });
  const memberOf = join.pending || join.done ? undefined : data?.groupByLink?.group?.id;
  useEffect(() => {
    if (memberOf) router.replace(groupPath(memberOf));
  }, [memberOf, router]);

  if (!held || memberOf)
    return (
      <Page narrow title={t('group')}>
        {error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />}
      </Page>
    );
  if (!held.groupByLink) {
    return (
      <Page narrow title={t('linkEnded')} lead={t('linkEndedLead')}>
        <ButtonLink href="/groups/">{t('mine')}</ButtonLink>
      </Page>
    );
  }
  return (
    <Page narrow title={held.groupByLink.name || t('group')} lead={t('invited')}>
      <Panel>
        <Form action={join} submit={t('join')}>
          <OwnName />
        </Form>
      </Panel>
    </Page>
  );
}

function Groups() {
  const t = useText(messages);
  const router = useRouter();
  // One for the form, so that a second tap while the next page loads makes no second group.
  const [commandId] = useState(randomId);
  const pages = usePages(MyGroupsDocument, useToken() === null ? null : {}, ({ myGroups }) => pageFrom(myGroups));
  const create = useForm(async (field) => {
    await signIn(field('ownName'));
    const { createGroup } = await command(CreateGroupDocument, () => ({ name: field('name'), commandId }));
    router.push(groupPath(createGroup.id));
  });
  return (
    <Page narrow title={t('groups')} lead={t('lead')}>
      {(pages.items.length > 0 || !!pages.error) && (
        <Panel title={t('mine')}>
          <PagedList pages={pages} empty="">
            {({ id, name }) => (
              <Way
                key={id}
                icon="chart"
                title={<bdi>{name || t('group')}</bdi>}
                detail={t('groupDetail')}
                to={groupPath(id)}
              />
            )}
          </PagedList>
        </Panel>
      )}
      <Panel title={t('newGroup')}>
        <Form action={create} submit={t('create')}>
          <TextField name="name" label={t('groupName')} required maxLength={80} autoComplete="off" />
          <OwnName />
        </Form>
      </Panel>
      <p className="muted">{t('toJoin')}</p>
    </Page>
  );
}

export function GroupsPage() {
  const inviteCode = useSearchParams().get('invite');
  return inviteCode === null ? <Groups /> : <Invitation key={inviteCode} inviteCode={inviteCode} />;
}
