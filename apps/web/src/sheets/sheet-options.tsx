import { countedRounds, type SheetEnd } from '@papayoo/sheets/rules';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { randomId, request, useAction } from '../api';
import { RenameSheetPlayersDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, Form, Notice, Panel, Stack, useForm } from '../ui';
import { changeCopy, forgetCopy } from './copies';
import { EndFields, endIn } from './end-fields';
import { messages } from './messages';
import { NameFields } from './name-fields';
import { tidyName } from './names';
import { receive, write } from './outbox';
import type { SheetProps } from './copy';

type OptionsProps = Omit<SheetProps, 'names'> & { readonly onDone: () => void };

function End({ copy, sheet, onDone }: OptionsProps) {
  const t = useText(messages);
  const played = countedRounds(sheet).length;
  const change = (end: SheetEnd) => write(copy, { type: 'EndChanged', id: randomId(), ...end }).then(onDone);
  const form = useForm((field) => change(endIn(field)));
  const stop = useAction(() => change({ rounds: played, endAtPoints: null }));
  return (
    <>
      <Form action={form} submit={t('changeEnd')} variant="secondary">
        <EndFields end={sheet.setup} played={played} />
      </Form>
      {played > 0 && sheet.setup.rounds !== played && (
        <Button icon="flag" busy={stop.pending} onClick={() => stop.run()}>
          {t('endNow')}
        </Button>
      )}
    </>
  );
}

function Names({ copy, onDone }: OptionsProps) {
  const t = useText(messages);
  const [typed, setTyped] = useState(copy.names);
  const rename = useForm(async () => {
    const names = typed.map(tidyName);
    if (copy.sharing === 'SHARED')
      await receive((await request(RenameSheetPlayersDocument, { sheetId: copy.id, names })).sheet);
    else await changeCopy(copy, () => ({ names }));
    onDone();
  });
  return (
    <Panel bare title={t('players')}>
      <Form action={rename} submit={t('saveNames')} variant="secondary">
        <NameFields names={typed} onChange={setTyped} />
      </Form>
    </Panel>
  );
}

function Forget({ copy }: OptionsProps) {
  const t = useText(messages);
  const router = useRouter();
  const [asked, setAsked] = useState(false);
  const forget = useAction(() => forgetCopy(copy.id).then(() => router.replace('/sheets/')));
  if (!asked)
    return (
      <Button variant="quiet" icon="trash" onClick={() => setAsked(true)}>
        {t('forget')}
      </Button>
    );
  return (
    <>
      <Notice tone="warning">
        {t(copy.sharing !== 'SHARED' ? 'forgetPrivate' : copy.unsent.length === 0 ? 'forgetShared' : 'forgetUnsent')}
      </Notice>
      <ErrorNotice error={forget.error} />
      <Button autoFocus variant="danger" busy={forget.pending} onClick={() => forget.run()}>
        {t('forget')}
      </Button>
    </>
  );
}

export function SheetOptions(props: OptionsProps) {
  const { place, role } = props.copy;
  return (
    <Stack>
      {(!place || role === 'ORGANISER') && <End {...props} />}
      {!place && <Names {...props} />}
      <Forget {...props} />
    </Stack>
  );
}
