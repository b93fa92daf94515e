import { CreateSeasonDocument } from '../generated/graphql';
import { useText } from '../language';
import { DialogButton, Form, Panel, TextField, useForm, Way, Ways } from '../ui';
import { type GroupProps, send } from './group';
import { messages } from './messages';

function NewSeason({ group, onDone }: GroupProps & { onDone: () => void }) {
  const t = useText(messages);
  const create = useForm((field) => send(group, CreateSeasonDocument, { name: field('name') }).then(onDone));
  return (
    <Form action={create} submit={t('createSeason')}>
      <TextField
        name="name"
        label={t('seasonName')}
        help={t('seasonHelp')}
        required
        maxLength={80}
        autoComplete="off"
      />
    </Form>
  );
}

export function Seasons({ group }: GroupProps) {
  const t = useText(messages);
  if (group.seasons.length === 0 && !group.canOrganise) return null;
  const add = group.canOrganise && (
    <DialogButton icon="plus" label={t('newSeason')}>
      {(close) => <NewSeason group={group} onDone={close} />}
    </DialogButton>
  );
  return (
    <Panel title={t('seasons')} actions={add}>
      {group.seasons.length === 0 ? (
        <p className="muted">{t('seasonHelp')}</p>
      ) : (
        <Ways>
          {group.seasons.map(({ id, name }) => (
            <Way key={id} icon="trophy" title={<bdi>{name}</bdi>} detail={t('seasonDetail')} to={`/seasons/${id}/`} />
          ))}
        </Ways>
      )}
    </Panel>
  );
}
