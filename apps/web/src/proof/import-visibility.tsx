import { traitsOf, type Visibility } from '@papayoo/engine';
import { useState } from 'react';
import { request, useMe, useQuery } from '../api';
import type { Game } from '../game';
import { ImportVisibilityDocument, SetImportVisibilityDocument } from '../generated/graphql';
import { useText } from '../language';
import { Choice, DialogButton, Form, useForm } from '../ui';
import { openMessages } from './open-messages';

export function VisibilityChoice(props: { value: Visibility; onChange: (visibility: Visibility) => void }) {
  const t = useText(openMessages);
  const options = (['PRIVATE', 'UNLISTED', 'PUBLIC'] as const).map((value) => ({ value, label: t(value) }));
  return <Choice label={t('visibility')} options={options} {...props} />;
}

/** Who can see a game now, which for an import may not be what its events say. Undefined until that is known. */
export function useVisibility({ id, latest: { setup } }: Game): Visibility | undefined {
  const isImport = traitsOf(setup).transcribed;
  const { data } = useQuery(ImportVisibilityDocument, isImport ? { id } : null);
  return isImport ? data?.game?.visibility : setup.visibility;
}

/** For an imported game's importer: who can see it, and a way to change that. */
export default function ImportVisibility({ game }: { game: Game }) {
  const t = useText(openMessages);
  const { id, latest } = game;
  const isMine = useMe().me?.id === latest.setup.creator;
  const current = useVisibility(game);
  if (!isMine || !current) return null;
  return (
    <DialogButton icon={current === 'PRIVATE' ? 'lock' : 'eye'} label={t('visibility')}>
      {(close) => <Change id={id} current={current} onDone={close} />}
    </DialogButton>
  );
}

function Change({ id, current, onDone }: { id: string; current: Visibility; onDone: () => void }) {
  const t = useText(openMessages);
  const [visibility, setVisibility] = useState(current);
  const action = useForm(() => request(SetImportVisibilityDocument, { id, visibility }).then(onDone));
  return (
    <Form action={action} submit={t('saveVisibility')}>
      <VisibilityChoice value={visibility} onChange={setVisibility} />
    </Form>
  );
}
