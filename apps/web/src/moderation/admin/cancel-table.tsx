import { request } from '../../api';
import { AdminCancelTableDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Form, TextField, useForm } from '../../ui';
import { messages } from './messages';

/** From a link to a game or to its case, or from the id itself. */
export const gameIdIn = (typed: string): string => /\/(?:games|cases)\/([\w-]+)/.exec(typed)?.[1] ?? typed.trim();

/** With no `gameId`, it asks for one. */
export function CancelTable({ gameId }: { gameId?: string }) {
  const t = useText(messages);
  const cancel = useForm((field) => request(AdminCancelTableDocument, { gameId: gameId ?? gameIdIn(field('game')) }));
  return (
    <Form action={cancel} submit={t('cancel')} variant="danger" success={t('cancelled')}>
      {gameId ? (
        <p>{t('cancelLead')}</p>
      ) : (
        <TextField label={t('tableId')} help={t('cancelLead')} name="game" required />
      )}
    </Form>
  );
}
