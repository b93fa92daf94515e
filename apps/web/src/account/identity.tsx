import { useState } from 'react';
import { type Me, request, useAction, useShareUrl } from '../api';
import { updateMe } from '../api/session';
import {
  ChangePasswordDocument,
  CreateTransferLinkDocument,
  RegisterDocument,
  RenameDocument,
} from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Button, CopyField, ErrorNotice, Fold, Form, Notice, Panel, Row, useForm } from '../ui';
import { HandleField, NameField, PasswordField } from './fields';
import { messages } from './messages';

export function Rename({ me }: { me: Me }) {
  const t = useText(messages);
  const rename = useForm(async (field) => updateMe((await request(RenameDocument, { name: field('name') })).rename));
  return (
    <Panel title={t('nameTitle')}>
      <Form action={rename} submit={t('rename')} success={t('renamed')} variant="secondary">
        <NameField initial={me.name} />
      </Form>
    </Panel>
  );
}

export function Register({ onDone }: { onDone: () => void }) {
  const t = useText(messages);
  const register = useForm(async (field) => {
    updateMe((await request(RegisterDocument, { handle: field('handle'), password: field('newPassword') })).register);
    onDone();
  });
  return (
    <Form action={register} submit={t('register')}>
      <HandleField isNew />
      <PasswordField isNew label={t('password')} />
    </Form>
  );
}

/** Takes a guest's first password, and from then on changes it. */
export function Credentials({ me }: { me: Me }) {
  const t = useText(messages);
  const [changes, setChanges] = useState(0);
  const [registered, setRegistered] = useState(false);
  const change = useForm(async (field) => {
    setRegistered(false);
    await request(ChangePasswordDocument, { currentPassword: field('password'), newPassword: field('newPassword') });
    setChanges(changes + 1);
  });

  if (me.handle === null) {
    return (
      <>
        <p className="muted">{t('registerLead')}</p>
        <Register onDone={() => setRegistered(true)} />
      </>
    );
  }
  return (
    <>
      {registered && (
        <Notice tone="good" answers>
          {t('registered')}
        </Notice>
      )}
      <Fold title={t('passwordTitle')}>
        <Form action={change} submit={t('changePassword')} success={t('passwordChanged')} variant="secondary">
          {/* Tells a password manager whose password this is. */}
          <input hidden readOnly autoComplete="username" value={me.handle} />
          <PasswordField key={`current ${changes}`} label={t('currentPassword')} />
          <PasswordField key={`new ${changes}`} isNew label={t('newPassword')} />
        </Form>
      </Fold>
    </>
  );
}

export function Transfer() {
  const t = useText(messages);
  const format = useFormatter();
  const [link, setLink] = useState<{ path: string; expiresAt: string } | null>(null);
  const url = useShareUrl(link?.path ?? '');
  const make = useAction(async () => setLink((await request(CreateTransferLinkDocument, {})).createTransferLink));
  return (
    <Fold title={t('transferTitle')}>
      <p className="muted">{t('transferLead')}</p>
      <Row>
        <Button icon="link" busy={make.pending} onClick={() => make.run()}>
          {t('transfer')}
        </Button>
      </Row>
      <ErrorNotice error={make.error} answers />
      {link && (
        <>
          <CopyField label={t('transferLink')} value={url} />
          <Notice tone="warning" answers>
            {t('transferWarning', { until: format.dateTime(new Date(link.expiresAt), { timeStyle: 'short' }) })}
          </Notice>
        </>
      )}
    </Fold>
  );
}
