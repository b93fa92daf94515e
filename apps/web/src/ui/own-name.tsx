import { ensurePlayer, useMe } from '../api';
import { token } from '../api/token';
import { useText } from '../language';
import { TextField } from './field';
import { messages } from './messages';

/** Asks a newcomer's name, for `signIn`. */
export function OwnName() {
  const t = useText(messages);
  return (
    !useMe().me && <TextField name="ownName" label={t('ownName')} required maxLength={40} autoComplete="nickname" />
  );
}

export async function signIn(name: string): Promise<void> {
  if (token.get() === null) await ensurePlayer(name);
}
