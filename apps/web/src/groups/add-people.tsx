import { useState } from 'react';
import { AddRosterLinesDocument } from '../generated/graphql';
import { useText } from '../language';
import { Fold, Form, TextArea, useForm } from '../ui';
import { type GroupProps, send } from './group';
import { rosterMessages } from './roster-messages';

export function AddPeople({ group }: GroupProps) {
  const t = useText(rosterMessages);
  const [typed, setTyped] = useState('');
  const add = useForm(async () => {
    await send(group, AddRosterLinesDocument, { names: typed.split(/[\r\n]+/).filter((name) => name.trim() !== '') });
    setTyped('');
  });
  return (
    <Fold title={t('addPeople')}>
      <Form action={add} submit={t('add')} variant="secondary">
        <TextArea
          label={t('names')}
          help={t('namesHelp')}
          rows={3}
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Form>
    </Fold>
  );
}
