import { SHEET_LIMITS, type SheetEnd } from '@papayoo/sheets/rules';
import { useState } from 'react';
import { useText } from '../language';
import { Choice, TextField } from '../ui';
import { messages } from './messages';

export const endIn = (field: (name: string) => string): SheetEnd => ({
  rounds: Number(field('rounds')) || null,
  endAtPoints: Number(field('endAtPoints')) || null,
});

/** For a `Form`, to be read with `endIn`. */
export function EndFields({ end, played = 0 }: { end: SheetEnd; played?: number }) {
  const t = useText(messages);
  const [by, setBy] = useState<keyof SheetEnd>(end.endAtPoints === null ? 'rounds' : 'endAtPoints');
  const options = [
    { value: 'rounds', label: t('byRounds') },
    { value: 'endAtPoints', label: t('byPoints') },
  ] as const;
  return (
    <>
      <Choice label={t('end')} value={by} options={options} onChange={setBy} />
      <TextField
        key={by}
        name={by}
        label={t(by)}
        help={by === 'endAtPoints' && t('endAtPointsHelp')}
        type="number"
        inputMode="numeric"
        required
        min={by === 'rounds' ? Math.max(1, played) : 1}
        max={SHEET_LIMITS[by]}
        defaultValue={end[by] ?? (by === 'rounds' ? Math.max(4, played) : 500)}
      />
    </>
  );
}
