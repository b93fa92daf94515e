'use client';

import { type EightSeatDeck, type Passing, PASSINGS, EIGHT_SEAT_DECKS } from '@papayoo/engine';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { askToKeepStorage, randomId, useDeviceDraft } from '../api';
import { SEAT_COUNTS } from '../game/seat-counts';
import { useText } from '../language';
import { Choice, Form, Loading, Page, Panel, SelectField, useForm } from '../ui';
import { BackupList } from './backup-list';
import { putCopy, useCopies } from './copies';
import { newCopy, type SheetCopy, sheetPath } from './copy';
import { EndFields, endIn } from './end-fields';
import { messages } from './messages';
import { NameFields } from './name-fields';
import { tidyName, useNames } from './names';
import { SheetList } from './sheet-list';

/** It opens with the players and the rules of the last sheet, since the same people mostly play again. */
function NewSheet({ last }: { last: SheetCopy | undefined }) {
  const t = useText(messages);
  const router = useRouter();
  const [id] = useState(randomId);
  const [seatCount, setSeatCount] = useState(last?.names.length ?? 4);
  const [typed, setTyped] = useDeviceDraft('new sheet', last?.names ?? []);
  const [passing, setPassing] = useState<Passing>(last?.setup.passing ?? 'LEFT');
  const [eightSeatDeck, setDeck] = useState<EightSeatDeck>(last?.setup.eightSeatDeck ?? 'WITHOUT_ONES');
  const names = Array.from({ length: seatCount }, (_, index) => typed[index] ?? '');
  const shown = useNames({ names: names.map(tidyName) });

  const start = useForm(async (field) => {
    const firstDealer = Number(field('dealer')) || 1 + Math.floor(Math.random() * seatCount);
    const setup = { seatCount, passing, eightSeatDeck, firstDealer, ...endIn(field) };
    await putCopy(id, (held) => held ?? newCopy(id, setup, names.map(tidyName)));
    askToKeepStorage();
    setTyped(null);
    router.push(sheetPath(id));
  });

  return (
    <Form action={start} submit={t('start')}>
      <Choice
        label={t('players')}
        help={t('playersHelp')}
        value={seatCount}
        options={SEAT_COUNTS.map((value) => ({ value, label: value }))}
        onChange={setSeatCount}
      />
      <NameFields names={names} onChange={(changed) => setTyped([...changed, ...typed.slice(seatCount)])} />
      <EndFields end={last?.setup ?? { rounds: 4, endAtPoints: null }} />
      <SelectField label={t('firstDealer')} name="dealer">
        <option value="">{t('atRandom')}</option>
        {shown.map((name, index) => (
          <option key={index} value={index + 1}>
            {name}
          </option>
        ))}
      </SelectField>
      <Choice
        label={t('passing')}
        value={passing}
        options={PASSINGS.map((value) => ({ value, label: t(value) }))}
        onChange={setPassing}
      />
      {seatCount === 8 && (
        <Choice
          label={t('deck')}
          value={eightSeatDeck}
          options={EIGHT_SEAT_DECKS.map((value) => ({ value, label: t(value) }))}
          onChange={setDeck}
        />
      )}
    </Form>
  );
}

export function SheetsPage() {
  const t = useText(messages);
  const copies = useCopies();
  return (
    <Page narrow title={t('title')} lead={t('lead')}>
      <Panel title={t('newSheet')}>
        {copies ? <NewSheet last={copies.find(({ place }) => !place)} /> : <Loading />}
      </Panel>
      {copies && copies.length > 0 && (
        <Panel bare title={t('onThisDevice')}>
          <SheetList copies={copies} />
        </Panel>
      )}
      {copies && <BackupList copies={copies} />}
    </Page>
  );
}
