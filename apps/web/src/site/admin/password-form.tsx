import { PasswordField } from '../../account/fields';
import { useMe } from '../../api';
import { useText } from '../../language';
import { ButtonLink, Form, Notice, useForm } from '../../ui';
import { messages } from './messages';

/** For what an admin may do only by giving their password again. */
export function PasswordForm({ submit, act }: { submit: string; act: (password: string) => Promise<unknown> }) {
  const t = useText(messages);
  const handle = useMe().me?.handle;
  const action = useForm((field) => act(field('password')));
  if (!handle) {
    return (
      <Notice tone="warning" action={<ButtonLink href="/account/">{t('toAccount')}</ButtonLink>}>
        {t('passwordFirst')}
      </Notice>
    );
  }
  return (
    <Form action={action} submit={submit}>
      <input hidden readOnly autoComplete="username" value={handle} />
      <PasswordField label={t('yourPassword')} />
    </Form>
  );
}
