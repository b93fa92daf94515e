import { hash } from 'node:crypto';
import type { FixedToken } from '@papayoo/accounts';
import { badInput, checkText, idFrom } from '@papayoo/guard';
import type { Context } from '../context';
import { Optional } from '../describe';
import { ID } from 'type-graphql';

/** With no token, the command id is all that tells one sender from another. */
const SECRET_ID_LENGTH = 32;

export const SecretCommandId = () =>
  Optional(
    'commandId',
    () => ID,
    `A random secret of at least ${SECRET_ID_LENGTH} characters, such as a UUID. Sent again, it returns the same session.`,
  );

/**
 * The token that a command makes, the same at each retry. Only its digest is stored, so it is derived again from the
 * signing key, which is not in the database, and from the session that asks.
 */
export function fixedToken(
  { services, caller }: Context,
  mutation: string,
  commandId: string | null | undefined,
  request: unknown = null,
): FixedToken | null {
  if (typeof commandId !== 'string') return null;
  const command = [mutation, caller?.id, caller?.tokenId, checkText('commandId', commandId)];
  const derive = (...parts: unknown[]) =>
    hash('sha256', services.keyring.signer.sign(`papayoo token ${JSON.stringify(parts)}`), 'buffer');
  return { id: idFrom(derive('id', command)), token: derive('token', command, request).toString('hex', 0, 24) };
}

/** The same for a command that signs in. Who was signed in before does not count, since the command changes that. */
export function fixedSession(context: Context, commandId: string | null | undefined, request: unknown) {
  if (typeof commandId === 'string' && commandId.length < SECRET_ID_LENGTH) {
    const message = `Whoever knows this commandId can get the session. Send ${SECRET_ID_LENGTH} random characters or more.`;
    throw badInput('commandId', message);
  }
  return fixedToken({ ...context, caller: null }, 'sign in', commandId, request);
}
