import { useState } from 'react';
import { useQuery, useToken } from '../api';
import { MySeasonsDocument } from '../generated/graphql';
import { useText } from '../language';
import { SelectField, TextField } from '../ui';
import { organiserMessages } from './organiser-messages';
import type { Tournament } from './tournament';
import styles from './tournaments.module.css';

const MAX_SITTINGS = 12;

export function NumberSelect({
  name,
  label,
  from,
  to,
  initial,
}: {
  name: string;
  label: string;
  from: number;
  to: number;
  initial: number;
}) {
  return (
    <SelectField name={name} label={label} defaultValue={initial}>
      {Array.from({ length: to - from + 1 }, (_, index) => (
        <option key={index}>{from + index}</option>
      ))}
    </SelectField>
  );
}

export const planIn = (field: (name: string) => string) => ({
  name: field('name'),
  sittings: Number(field('sittings')),
  tableSize: Number(field('tableSize')),
  seating: field('seating') === 'BY_STANDINGS' ? ('BY_STANDINGS' as const) : ('MIXED' as const),
});

/** What can be set at first and changed later. For a `Form`, to be read with `planIn`. */
export function PlanFields({ tournament }: { tournament?: Tournament }) {
  const t = useText(organiserMessages);
  const [seating, setSeating] = useState<string>(tournament?.seating ?? 'MIXED');
  return (
    <>
      <TextField
        name="name"
        label={t('name')}
        required
        maxLength={80}
        autoComplete="off"
        defaultValue={tournament?.name}
      />
      <div className={styles.fields}>
        <NumberSelect
          name="sittings"
          label={t('sittings')}
          from={Math.max(1, tournament?.sittings.length ?? 1)}
          to={MAX_SITTINGS}
          initial={tournament?.sittingCount ?? 3}
        />
        <NumberSelect name="tableSize" label={t('tableSize')} from={3} to={8} initial={tournament?.tableSize ?? 4} />
      </div>
      <SelectField
        name="seating"
        label={t('seating')}
        help={t(seating === 'MIXED' ? 'mixedHelp' : 'rankedHelp')}
        value={seating}
        onChange={({ target }) => setSeating(target.value)}
      >
        <option value="MIXED">{t('MIXED')}</option>
        <option value="BY_STANDINGS">{t('BY_STANDINGS')}</option>
      </SelectField>
    </>
  );
}

/** Nothing for someone who organises no season. */
export function SeasonField({ current, initial }: { current?: Tournament['season']; initial?: string | null }) {
  const t = useText(organiserMessages);
  const { data } = useQuery(MySeasonsDocument, useToken() === null ? null : {});
  const mine = data?.mySeasons ?? [];
  const [chosen, choose] = useState<string | null>(null);
  const value = chosen ?? current?.id ?? initial ?? '';
  const seasons = current ? [current, ...mine.filter(({ id }) => id !== current.id)] : mine;
  // Until the list has come, the form still sends the season that it was opened for.
  if (seasons.length === 0) return !data && <input type="hidden" name="season" value={value} />;
  return (
    <SelectField name="season" label={t('season')} value={value} onChange={({ target }) => choose(target.value)}>
      <option value="">{t('noSeason')}</option>
      {seasons.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
