import { useState } from 'react';
import { command, request, useAction } from '../api';
import { startSession } from '../api/session';
import { CreateRecoveryCodeDocument, SignInWithCodeDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, CopyField, ErrorNotice, Fold, Form, Notice, Row, TextField, useForm } from '../ui';
import styles from './account.module.css';
import { recoveryMessages } from './recovery-messages';

export function RecoveryCode({ inForce, onChange }: { inForce: boolean; onChange: () => void }) {
  const t = useText(recoveryMessages);
  const [code, setCode] = useState<string | null>(null);
  const make = useAction(async () => {
    setCode((await request(CreateRecoveryCodeDocument, {})).createRecoveryCode);
    onChange();
  });
  return (
    <Fold title={t('title')}>
      <p className="muted">{t(inForce && code === null ? 'inForce' : 'lead')}</p>
      {code === null ? (
        <Row>
          <Button icon="key" busy={make.pending} onClick={() => make.run()}>
            {t(inForce ? 'replace' : 'make')}
          </Button>
        </Row>
      ) : (
        <>
          <p className={styles.code}>{code}</p>
          <CopyField label={t('yours')} value={code} />
          <Notice tone="warning">{t('warning')}</Notice>
        </>
      )}
      <ErrorNotice error={make.error} />
    </Fold>
  );
}

export function SignInWithCode({ replacesGuest }: { replacesGuest?: boolean }) {
  const t = useText(recoveryMessages);
  const signIn = useForm(async (field) => {
    startSession(
      (await command(SignInWithCodeDocument, (commandId) => ({ code: field('code'), commandId }))).signInWithCode,
    );
  });
  return (
    <Fold title={t('useTitle')}>
      <Form action={signIn} submit={t('use')} variant="secondary">
        <TextField
          label={t('code')}
          help={t(replacesGuest ? 'replacesGuest' : 'help')}
          name="code"
          required
          maxLength={500}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
      </Form>
    </Fold>
  );
}
