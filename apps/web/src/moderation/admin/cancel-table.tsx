import { request } from '../../api';
import { AdminCancelTableDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Form, TextField, useForm } from '../../ui';
import { messages } from './messages';

/** From a link to a game or to its case, or from the id itself. */
export const gameIdIn = (typed: string): string => /\/(?:games|cases)\/([\w-]+)/.exec(typed)?.[1] ?? typed.trim();

export function CancelTable({ gameId, onDone }: { gameId?: string; onDone: () => void }) {
  const t = useText(messages);
  const cancel = useForm((field) =>
    request(AdminCancelTableDocument, { gameId: gameIdIn(field('game')) }).then(onDone),
  );
  return (
    <Form action={cancel} submit={t('cancel')} variant="danger" success={t('cancelled')}>
      <TextField label={t('tableId')} hint={t('cancelLead')} name="game" defaultValue={gameId} required />
    </Form>
  );
}
