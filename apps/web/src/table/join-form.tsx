import { useState } from 'react';
import { request, useAction, useMe } from '../api';
import { guestName } from '../api/guest-name';
import { startSession } from '../api/session';
import { isolated } from '../felt';
import type { Game } from '../game';
import { joinTable } from '../game/open-table';
import { SignInAsGuestDocument } from '../generated/graphql';
import { currentLanguage, useText } from '../language';
import { Form, Notice, TextField } from '../ui';
import { roomMessages } from './room-messages';

/** One press takes a seat. A newcomer may type a name first, or keep the one suggested. */
export function JoinForm({ game }: { game: Game }) {
  const t = useText(roomMessages);
  const { me } = useMe();
  const [suggested] = useState(() => guestName(currentLanguage()));
  const join = useAction(async (field: (name: string) => string) => {
    if (!me) {
      const { signInAsGuest } = await request(SignInAsGuestDocument, { name: field('name').trim() || suggested });
      startSession(signInAsGuest);
    }
    await joinTable(game, game.latest.setup.commitment);
  });

  if (me && game.latest.removed.includes(me.id)) return <Notice tone="warning">{t('removed')}</Notice>;
  return (
    <Form action={join} submit={t('join')}>
      {me ? (
        <p>{t('joinAs', { name: isolated(me.name) })}</p>
      ) : (
        <TextField name="name" label={t('name')} hint={t('joinHint')} placeholder={suggested} autoComplete="nickname" />
      )}
    </Form>
  );
}
