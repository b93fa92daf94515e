import { useState } from 'react';
import { PasswordField } from '../account/fields';
import { request, useQuery } from '../api';
import {
  ErasePlayerDocument,
  ExportPlayerDataDocument,
  GuestRetentionDocument,
  SetGuestRetentionDocument,
} from '../generated/graphql';
import { useText } from '../language';
import { PlayerPicker } from '../search/player-picker';
import { Button, Dialog, Form, Notice, Panel, Row, saveFile, SelectField, useForm } from '../ui';
import { messages } from './messages';

const CHOICES = [90, 365, 730, 1095];

function OnRequest() {
  const t = useText(messages);
  const [playerId, setPlayerId] = useState<string | null>(null);
  const [state, setState] = useState<'export' | 'erase' | 'erased' | null>(null);
  const dialog = (name: typeof state) => ({
    open: state === name,
    onClose: () => setState((now) => (now === name ? null : now)),
  });
  const exporting = useForm(async (field) => {
    const asked = { playerId: playerId ?? '', password: field('password') };
    const { exportPlayerData } = await request(ExportPlayerDataDocument, asked);
    saveFile(`papayoo-data-${asked.playerId}.json`, exportPlayerData, 'application/json');
    setState(null);
  });
  const erasing = useForm(async (field) => {
    await request(ErasePlayerDocument, { playerId: playerId ?? '', password: field('password') });
    setPlayerId(null);
    setState('erased');
  });
  return (
    <>
      <p className="muted">{t('onRequestLead')}</p>
      <PlayerPicker playerId={playerId} onPick={setPlayerId} />
      {playerId !== null && (
        <Row>
          <Button icon="download" onClick={() => setState('export')}>
            {t('export')}
          </Button>
          <Button variant="danger" icon="trash" onClick={() => setState('erase')}>
            {t('erase')}
          </Button>
        </Row>
      )}
      {playerId === null && state === 'erased' && <Notice tone="good">{t('erased')}</Notice>}
      <Dialog {...dialog('export')} title={t('export')}>
        <p>{t('exportText')}</p>
        <Form action={exporting} submit={t('export')}>
          <PasswordField label={t('password')} />
        </Form>
      </Dialog>
      <Dialog {...dialog('erase')} title={t('erase')}>
        <p>{t('eraseText')}</p>
        <Form action={erasing} submit={t('eraseConfirm')} variant="danger">
          <PasswordField label={t('password')} />
        </Form>
      </Dialog>
    </>
  );
}

function AbsentGuests() {
  const t = useText(messages);
  const privacy = useQuery(GuestRetentionDocument, {}).data?.privacy;
  const save = useForm((field) => request(SetGuestRetentionDocument, { days: Number(field('days')) || null }));
  if (!privacy) return null;
  const { guestDays, backupDays } = privacy;
  const choices = [...new Set([...CHOICES, guestDays ?? []].flat())].sort((a, b) => a - b);
  return (
    <Form action={save} submit={t('save')} success={t('saved')}>
      <SelectField
        key={guestDays}
        name="days"
        label={t('eraseGuests')}
        help={t('eraseGuestsHelp', { days: backupDays })}
        defaultValue={guestDays ?? 0}
      >
        <option value={0}>{t('never')}</option>
        {choices.map((days) => (
          <option key={days} value={days}>
            {days % 365 === 0 ? t('afterYears', { years: days / 365 }) : t('afterDays', { days })}
          </option>
        ))}
      </SelectField>
    </Form>
  );
}

export default function AdminPanel() {
  const t = useText(messages);
  return (
    <Panel title={t('peoplesData')}>
      <OnRequest />
      <AbsentGuests />
    </Panel>
  );
}
