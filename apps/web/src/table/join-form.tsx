import Link from 'next/link';
import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { ensurePlayer, useAction, useMe } from '../api';
import { guestName } from '../api/guest-name';
import { isolated } from '../felt';
import { type Draft, findDoorstep, takeDraft } from '../game/doorstep';
import { currentLanguage, useText } from '../language';
import { Form, TextField, useAccountPath } from '../ui';
import { joinMessages } from './join-messages';

interface JoinProps {
  readonly submit: string;
  readonly join: () => Promise<unknown>;
  /** The game whose doorstep this form replaces. It goes on from what was typed or pressed there. */
  readonly doorstepOf?: string;
}

/** One press runs `join`. A newcomer becomes a guest first, under the name that they type or the one suggested. */
export function JoinForm({ submit, join, doorstepOf }: JoinProps) {
  const t = useText(joinMessages);
  const { me } = useMe();
  const accountPath = useAccountPath();
  const input = useRef<HTMLInputElement>(null);
  const [suggested] = useState(() => findDoorstep()?.suggested ?? guestName(currentLanguage()));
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
    const draft = doorstepOf === undefined ? null : takeDraft(doorstepOf);
    if (draft) goOnFrom(draft);
  }, [doorstepOf]);

  const hint = t.rich('joinHint', {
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
          hint={hint}
          placeholder={suggested}
          autoComplete="nickname"
        />
      )}
    </Form>
  );
}
