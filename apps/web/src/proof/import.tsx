import type { Visibility } from '@papayoo/engine';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { command, ensurePlayer, useMe } from '../api';
import { gamePath } from '../game';
import { ImportRecordDocument } from '../generated/graphql';
import { useText } from '../language';
import { useMoment } from '../studio/moment';
import { makeSearch } from '../studio/place';
import { ButtonLink, Form, Notice, useAccountPath, useForm } from '../ui';
import { VisibilityChoice } from './import-visibility';
import { openMessages } from './open-messages';

/** Keeps a record among the reader's games, and opens it where they stood. */
export function Import({ record }: { record: string }) {
  const t = useText(openMessages);
  const router = useRouter();
  const { me } = useMe();
  const { step, seat, panel } = useMoment();
  const place = makeSearch('', { step, seat, panel });
  const accountPath = useAccountPath(place);
  const [visibility, setVisibility] = useState<Visibility>('UNLISTED');
  const action = useForm(async () => {
    await ensurePlayer();
    const { importGame } = await command(ImportRecordDocument, (commandId) => ({
      input: { record, visibility, commandId },
    }));
    router.push(gamePath(importGame.id) + place);
  });
  const signIn = (
    <ButtonLink size="small" href={accountPath}>
      {t('signIn')}
    </ButtonLink>
  );
  return (
    <Form action={action} submit={t(me ? 'confirmImport' : 'importAsGuest')}>
      <p>{t('aboutImport')}</p>
      {!me && <Notice action={signIn}>{t('signInFirst')}</Notice>}
      <VisibilityChoice value={visibility} onChange={setVisibility} />
    </Form>
  );
}
