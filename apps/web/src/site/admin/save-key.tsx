import { adminLinkCode } from '../../account/admin-link-code';
import { request, useStored } from '../../api';
import { DownloadSigningKeyDocument, NoteSigningKeySavedDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Form, saveFile, Stack, useForm } from '../../ui';
import { messages } from './messages';
import { PasswordForm } from './password-form';

export function SaveKey({ onDone }: { onDone: () => void }) {
  const t = useText(messages);
  const code = useStored(adminLinkCode);
  function finish() {
    adminLinkCode.set(null);
    onDone();
  }
  async function download(password: string) {
    const { downloadSigningKey } = await request(DownloadSigningKeyDocument, { code: code ?? '', password });
    // As text, some browsers would add .txt to its name.
    saveFile('signing.key', downloadSigningKey, 'application/octet-stream');
    finish();
  }
  const copied = useForm(() => request(NoteSigningKeySavedDocument, {}).then(finish));
  return (
    <Stack>
      <p>{t('keyKeep')}</p>
      {code === null ? <p>{t('keyByHand')}</p> : <PasswordForm submit={t('downloadKey')} act={download} />}
      <Form action={copied} submit={t('keyCopied')} variant={code === null ? 'primary' : 'secondary'} />
    </Stack>
  );
}
