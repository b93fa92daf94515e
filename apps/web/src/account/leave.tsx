import { useState } from 'react';
import { type Me, request, useAction } from '../api';
import { endSession } from '../api/session';
import { EraseAccountDocument, SignOutDocument, SignOutEverywhereDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, Dialog, ErrorNotice, Form, Panel, Row, useForm } from '../ui';
import { PasswordField } from './fields';
import { messages } from './messages';

export function Leave({ me, onErased }: { me: Me; onErased: () => void }) {
  const t = useText(messages);
  const isGuest = me.handle === null;
  const [asking, setAsking] = useState<'signOut' | 'everywhere' | 'erase' | null>(null);
  const dialog = (question: typeof asking) => ({ open: asking === question, onClose: () => setAsking(null) });

  const signOut = useAction(() => request(SignOutDocument, {}).then(endSession));
  const everywhere = useAction(() => request(SignOutEverywhereDocument, {}).then(endSession));
  const erase = useForm(async (field) => {
    await request(EraseAccountDocument, { password: isGuest ? null : field('password') });
    endSession();
    onErased();
  });

  return (
    <Panel title={t('leaveTitle')}>
      <Row>
        <Button icon="leave" busy={signOut.pending} onClick={() => (isGuest ? setAsking('signOut') : signOut.run())}>
          {t('signOut')}
        </Button>
        <Button onClick={() => setAsking('everywhere')}>{t('signOutEverywhere')}</Button>
        <Button variant="danger" icon="trash" onClick={() => setAsking('erase')}>
          {t('erase')}
        </Button>
      </Row>
      {!isGuest && <ErrorNotice error={signOut.error} answers />}

      <Dialog {...dialog('signOut')} title={t('signOut')}>
        <p>{t('signOutGuest')}</p>
        <Form action={signOut} submit={t('signOut')} variant="danger" />
      </Dialog>
      <Dialog {...dialog('everywhere')} title={t('signOutEverywhere')}>
        <p>{t('signOutAll')}</p>
        {isGuest && <p>{t('signOutGuest')}</p>}
        {isGuest && <p>{t('codeStays')}</p>}
        <Form action={everywhere} submit={t('signOutEverywhere')} variant="danger" />
      </Dialog>
      <Dialog {...dialog('erase')} title={t('erase')}>
        <p>{t('eraseWarning')}</p>
        <Form action={erase} submit={t('eraseConfirm')} variant="danger">
          {!isGuest && <PasswordField label={t('password')} />}
        </Form>
      </Dialog>
    </Panel>
  );
}
