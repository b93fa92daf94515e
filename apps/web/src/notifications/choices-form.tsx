import { useState } from 'react';
import { request, useMe } from '../api';
import { type NotificationKind, SetNotificationChoicesDocument } from '../generated/graphql';
import { useText } from '../language';
import { Checkbox, Form, SelectField, useForm } from '../ui';
import { localTimeZone, type Settings, USUAL_QUIET } from './device';
import { messages } from './messages';
import styles from './notifications.module.css';

const KINDS: readonly NotificationKind[] = [
  'TURNS',
  'NUDGES',
  'INVITATIONS',
  'CHALLENGES',
  'TOURNAMENTS',
  'RULINGS',
  'CASES',
];
const HALF_HOURS = Array.from({ length: 48 }, (_, index) => index * 30);

type Choices = Pick<Settings, 'muted' | 'timeZone' | 'quietFrom' | 'quietUntil'>;

const clockTime = (minute: number) => new Date(minute * 60_000).toISOString().slice(11, 16);

/** The same time cannot be both ends, so `other` is not offered. */
function TimeField(props: { label: string; value: number; other: number; onChange: (minute: number) => void }) {
  const { label, value, other, onChange } = props;
  const minutes = [...new Set([...HALF_HOURS, value])].filter((minute) => minute !== other).sort((a, b) => a - b);
  return (
    <SelectField label={label} value={value} onChange={({ target }) => onChange(Number(target.value))}>
      {minutes.map((minute) => (
        <option key={minute} value={minute}>
          {clockTime(minute)}
        </option>
      ))}
    </SelectField>
  );
}

export function ChoicesForm({ settings, refresh }: { settings: Settings; refresh: () => void }) {
  const t = useText(messages);
  const isStaff = useMe().me?.role !== 'PLAYER';
  // Only what the reader has touched, so that the rest follows their other devices.
  const [changes, setChanges] = useState<Partial<Choices>>({});
  const { muted, quietFrom, quietUntil, ...chosen } = { ...settings, ...changes };
  const timeZone = chosen.timeZone ?? localTimeZone();
  const save = useForm(async () => {
    await request(SetNotificationChoicesDocument, { input: { muted, quietFrom, quietUntil, timeZone } });
    refresh();
  });
  function change(more: Partial<Choices>) {
    save.reset();
    setChanges({ ...changes, ...more });
  }

  return (
    <Form action={save} submit={t('save')} variant="secondary" success={t('saved')}>
      <fieldset className={styles.kinds}>
        <legend>{t('kinds')}</legend>
        {KINDS.filter((kind) => kind !== 'CASES' || isStaff).map((kind) => (
          <Checkbox
            key={kind}
            label={t(kind)}
            checked={!muted.includes(kind)}
            onChange={({ target }) =>
              change({ muted: target.checked ? muted.filter((each) => each !== kind) : [...muted, kind] })
            }
          />
        ))}
      </fieldset>
      <Checkbox
        label={t('quiet')}
        checked={quietFrom !== null}
        onChange={({ target }) => change(target.checked ? USUAL_QUIET : { quietFrom: null, quietUntil: null })}
      />
      {quietFrom !== null && quietUntil !== null && (
        <div className={styles.hours}>
          <TimeField
            label={t('from')}
            value={quietFrom}
            other={quietUntil}
            onChange={(at) => change({ quietFrom: at })}
          />
          <TimeField
            label={t('until')}
            value={quietUntil}
            other={quietFrom}
            onChange={(at) => change({ quietUntil: at })}
          />
        </div>
      )}
      <SelectField
        label={t('timeZone')}
        help={timeZone !== localTimeZone() && t('otherZone', { zone: localTimeZone() })}
        value={timeZone}
        onChange={({ target }) => change({ timeZone: target.value })}
      >
        {[...new Set([timeZone, localTimeZone(), ...Intl.supportedValuesOf('timeZone')])].sort().map((zone) => (
          <option key={zone} value={zone}>
            {zone.replaceAll('_', ' ')}
          </option>
        ))}
      </SelectField>
    </Form>
  );
}
