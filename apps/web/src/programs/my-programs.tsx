import { useState } from 'react';
import { command, request, useMe, useQuery, useShareUrl } from '../api';
import {
  CreateProgramDocument,
  EraseProgramDocument,
  MyProgramsDocument,
  type NewSessionFragment,
  RenewProgramTokenDocument,
} from '../generated/graphql';
import { useText } from '../language';
import {
  Button,
  CopyField,
  Dialog,
  ErrorNotice,
  Form,
  Notice,
  Panel,
  PlayerRow,
  PlayerRows,
  Row,
  TextField,
  useForm,
  usePlayerName,
} from '../ui';
import { messages } from './messages';

type Deed = { kind: 'renew' | 'erase'; id: string; name: string };

export function MyPrograms() {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const root = useShareUrl('');
  const { me } = useMe();
  const { data, error, refresh } = useQuery(MyProgramsDocument, {});
  const programs = data?.myPrograms ?? [];
  const [made, setMade] = useState<NewSessionFragment | null>(null);
  const [deed, setDeed] = useState<Deed | null>(null);

  const create = useForm(async (field) => {
    setMade((await command(CreateProgramDocument, (commandId) => ({ name: field('program'), commandId }))).made);
    refresh();
  });
  const confirm = useForm(async () => {
    if (!deed) return;
    const { id, kind } = deed;
    if (kind === 'erase') await request(EraseProgramDocument, { id });
    setMade(kind === 'erase' ? null : (await request(RenewProgramTokenDocument, { id })).made);
    setDeed(null);
    refresh();
  });
  function ask(next: Deed) {
    confirm.reset();
    setDeed(next);
  }
  if (me?.isProgram) return null;

  return (
    <Panel title={t('title')}>
      <p className="muted">{t('lead')}</p>
      <ErrorNotice error={error} />
      <PlayerRows label={t('title')}>
        {programs.map((program) => (
          <PlayerRow
            key={program.id}
            player={program}
            note={t(data?.programsOnline.some(({ id }) => id === program.id) ? 'online' : 'offline')}
          >
            <Row>
              {(['renew', 'erase'] as const).map((kind) => (
                <Button
                  key={kind}
                  size="small"
                  aria-haspopup="dialog"
                  onClick={() => ask({ kind, id: program.id, name: nameOf(program) })}
                >
                  {t(kind)}
                </Button>
              ))}
            </Row>
          </PlayerRow>
        ))}
      </PlayerRows>
      {made && (
        <>
          <CopyField label={t('token', { name: nameOf(made.player) })} value={made.token} />
          <Notice tone="warning">
            {t('tokenWarning')} <code>papayoo bot --url {root} -- python3 bot.py</code>
          </Notice>
        </>
      )}
      <Form action={create} submit={t('create')} variant="secondary">
        <TextField key={made?.token} name="program" label={t('name')} autoComplete="off" required />
      </Form>
      <Dialog open={deed !== null} title={t(deed?.kind ?? 'renew')} onClose={() => setDeed(null)}>
        {deed && (
          <Form action={confirm} submit={t(deed.kind)} variant="danger">
            <p>{t(`${deed.kind}Text`, { name: deed.name })}</p>
          </Form>
        )}
      </Dialog>
    </Panel>
  );
}
