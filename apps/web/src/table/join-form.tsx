import Link from 'next/link';
import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { ensurePlayer, useAction, useMe, useQuery } from '../api';
import { guestName } from '../api/guest-name';
import { isolated } from '../felt';
import { type Draft, findEarlyJoin, takeDraft } from '../game/early-join';
import { ServiceDocument } from '../generated/graphql';
import { currentLanguage, useText } from '../language';
import { ButtonLink, Form, Notice, TextField, useAccountPath } from '../ui';
import { joinMessages } from './join-messages';

interface JoinProps {
  readonly submit: string;
  readonly join: () => Promise<unknown>;
  /** The game whose early join form this form replaces. It goes on from what was typed or pressed there. */
  readonly earlyJoinOf?: string;
}

/** One press runs `join`. A newcomer becomes a guest first, under the name that they type or the one suggested. */
export function JoinForm({ submit, join, earlyJoinOf }: JoinProps) {
  const t = useText(joinMessages);
  const { me } = useMe();
  const accountPath = useAccountPath();
  const invitationOnly = useQuery(ServiceDocument, me ? null : {}).data?.service.invitationOnly;
  const input = useRef<HTMLInputElement>(null);
  const [suggested] = useState(() => findEarlyJoin()?.suggested ?? guestName(currentLanguage()));
  const action = useAction(async (field: (name: string) => string) => {
    if (!me) await ensurePlayer(field('name').trim() || suggested);
    await join();
  });

  const goOnFrom = useEffectEvent(({ name, focused, failed }: Draft) => {
    if (input.current) input.current.value = name;
    if (focused) input.current?.focus();
    // Asking again either works or shows why not.
    if (failed) action.run(() => name);
  });
  useLayoutEffect(() => {
    const draft = earlyJoinOf === undefined ? null : takeDraft(earlyJoinOf);
    if (draft) goOnFrom(draft);
  }, [earlyJoinOf]);

  if (invitationOnly) {
    const signIn = (
      <ButtonLink href={accountPath} variant="primary" size="small" icon="person">
        {t('signIn')}
      </ButtonLink>
    );
    return <Notice action={signIn}>{t('invitationOnly')}</Notice>;
  }
  // Until the server has said so, it is not known that no account is needed.
  const help = t.rich(invitationOnly === false ? 'joinHelp' : 'haveAccount', {
    link: (words) => (
      <Link href={accountPath} prefetch={false}>
        {words}
      </Link>
    ),
  });
  return (
    <Form action={action} submit={submit}>
      {me ? (
        <p>{t('joinAs', { name: isolated(me.name) })}</p>
      ) : (
        <TextField
          ref={input}
          name="name"
          label={t('name')}
          help={help}
          placeholder={suggested}
          autoComplete="nickname"
        />
      )}
    </Form>
  );
}
