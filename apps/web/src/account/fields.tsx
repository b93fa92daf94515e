import { useText } from '../language';
import { TextField } from '../ui';
import { messages } from './messages';

export function NameField({ initial }: { initial: string }) {
  const t = useText(messages);
  return (
    <TextField
      name="name"
      label={t('name')}
      help={t('nameHelp')}
      defaultValue={initial}
      autoComplete="nickname"
      required
    />
  );
}

export function HandleField({ isNew }: { isNew?: boolean }) {
  const t = useText(messages);
  return (
    <TextField
      name="handle"
      label={t('handle')}
      help={isNew && t('handleHelp')}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
    />
  );
}

/** Its field is named `newPassword` when the password is being chosen, and `password` when it is being given. */
export function PasswordField({ label, isNew }: { label: string; isNew?: boolean }) {
  const t = useText(messages);
  return (
    <TextField
      type="password"
      name={isNew ? 'newPassword' : 'password'}
      label={label}
      help={isNew && t('passwordHelp')}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      required
    />
  );
}
