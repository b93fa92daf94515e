import { request } from '../api';
import { AdminCancelTableDocument } from '../generated/graphql';
import { useText } from '../language';
import { Form, TextField, useForm } from '../ui';
import { messages } from './messages';

export function CancelTable({ gameId, onDone }: { gameId?: string; onDone: () => void }) {
  const t = useText(messages);
  const cancel = useForm((field) => {
    const typed = field('game').trim();
    return request(AdminCancelTableDocument, { gameId: /\/games\/(\w+)/.exec(typed)?.[1] ?? typed }).then(onDone);
  });
  return (
    <Form action={cancel} submit={t('cancel')} variant="danger" success={t('cancelled')}>
      <TextField label={t('tableId')} hint={t('cancelLead')} name="game" defaultValue={gameId} required />
    </Form>
  );
}
