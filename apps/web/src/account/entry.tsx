import { useState } from 'react';
import { ensurePlayer, request, useQuery } from '../api';
import { guestName } from '../api/guest-name';
import { startSession } from '../api/session';
import { ServiceDocument, SignInDocument } from '../generated/graphql';
import { useLanguage, useText } from '../language';
import { Slot } from '../slots';
import { Form, Notice, Panel, useForm } from '../ui';
import styles from './account.module.css';
import { HandleField, NameField, PasswordField } from './fields';
import { messages } from './messages';
import { SignInWithCode } from './recovery';

export function SignIn({ replacesGuest }: { replacesGuest?: boolean }) {
  const t = useText(messages);
  const signIn = useForm(async (field) => {
    startSession((await request(SignInDocument, { handle: field('handle'), password: field('password') })).signIn);
  });
  return (
    <>
      {replacesGuest && <p className="muted">{t('signInReplaces')}</p>}
      <Form action={signIn} submit={t('signIn')} variant={replacesGuest ? 'secondary' : 'primary'}>
        <HandleField />
        <PasswordField label={t('password')} />
      </Form>
      <small className="muted">{t('forgotten')}</small>
      <Slot name="help" />
    </>
  );
}

function NewGuest() {
  const t = useText(messages);
  const language = useLanguage();
  const [suggestion] = useState(() => guestName(language));
  const invitationOnly = useQuery(ServiceDocument, {}).data?.service.invitationOnly;
  const enter = useForm((field) => ensurePlayer(field('name')));
  return (
    <Panel title={t('newTitle')}>
      {invitationOnly ? (
        <>
          <Notice>{t('invitationOnly')}</Notice>
          <Slot name="help" />
        </>
      ) : (
        <Form action={enter} submit={t('asGuest')}>
          <p className="muted">{t('newLead')}</p>
          <NameField initial={suggestion} />
        </Form>
      )}
    </Panel>
  );
}

export function WaysIn() {
  const t = useText(messages);
  return (
    <div className={styles.columns}>
      <Panel title={t('signInTitle')}>
        <SignIn />
        <SignInWithCode />
      </Panel>
      <NewGuest />
    </div>
  );
}
