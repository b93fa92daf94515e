import { people } from '../cases/seat-picker';
import type { MeasureInput, MeasureKind, WholeCaseFragment } from '../../generated/graphql';
import { useText } from '../../language';
import { Button, IconButton, SelectField, TextField, usePlayerName } from '../../ui';
import styles from './desk.module.css';
import { messages } from './messages';

/** A measure as it is being typed. */
export interface TypedMeasure {
  readonly kind: MeasureKind;
  readonly seat: string;
  readonly points: string;
  readonly days: string;
}

const hasSeat = (kind: MeasureKind): boolean => kind !== 'DISMISS' && kind !== 'VOID' && kind !== 'TAKE_DOWN';

/** It names a seat only when the complaints accuse just one. */
export function blankMeasure(of: WholeCaseFragment, kind: MeasureKind): TypedMeasure {
  const accused = new Set(of.entries.flatMap(({ complaint }) => complaint?.accusedSeats ?? []));
  return { kind, seat: accused.size === 1 ? [...accused].join() : '', points: '', days: '7' };
}

export const measureFrom = ({ kind, seat, points, days }: TypedMeasure): MeasureInput => ({
  kind,
  seat: hasSeat(kind) ? Number(seat) : null,
  points: kind === 'ADJUST' ? Number(points) : null,
  hours: kind === 'SUSPEND' ? 24 * Number(days) : null,
});

function kindsFor({ subject, table, seats }: WholeCaseFragment, isAlone: boolean): MeasureKind[] {
  const [hasResult, hasPeople] = [table?.status === 'FINISHED', people(seats).length > 0];
  const offered: [MeasureKind, boolean][] = [
    ['DISMISS', isAlone],
    ['WARN', hasPeople],
    ['RESET_NAME', hasPeople],
    ['TAKE_DOWN', subject?.kind === 'IMPORT' || subject?.kind === 'NOTE'],
    ['ADJUST', hasResult],
    ['VOID', hasResult || table?.status === 'ABANDONED'],
    ['SUSPEND', hasPeople],
  ];
  return offered.flatMap(([kind, possible]) => (possible ? kind : []));
}

interface MeasuresProps {
  of: WholeCaseFragment;
  rows: readonly TypedMeasure[];
  onChange: (rows: readonly TypedMeasure[]) => void;
}

export function Measures({ of, rows, onChange }: MeasuresProps) {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const kinds = kindsFor(of, rows.length === 1);
  const complained = (id: string) => of.entries.some(({ complaint, author }) => complaint && author?.id === id);
  const mildest = kindsFor(of, false)[0];
  return (
    <>
      {rows.map((row, index) => {
        const field = (name: keyof TypedMeasure) => ({
          value: row[name],
          required: true,
          onChange: ({ target }: { target: { value: string } }) =>
            onChange(rows.with(index, { ...row, [name]: target.value })),
        });
        return (
          <div key={index} className={styles.measure}>
            <SelectField label={t('measure')} {...field('kind')}>
              {kinds.map((kind) => (
                <option key={kind} value={kind}>
                  {t(kind)}
                </option>
              ))}
            </SelectField>
            {hasSeat(row.kind) && (
              <SelectField label={t('who')} {...field('seat')}>
                <option value="">{t('choose')}</option>
                {(row.kind === 'ADJUST' ? of.seats : people(of.seats)).map(({ seat, player }) => (
                  <option key={seat} value={seat}>
                    {seat}. {nameOf(player)} {complained(player.id) && t('complainant')}
                  </option>
                ))}
              </SelectField>
            )}
            {row.kind === 'ADJUST' && <TextField label={t('points')} type="number" {...field('points')} />}
            {row.kind === 'SUSPEND' && (
              <TextField label={t('days')} type="number" min={1} max={3650} {...field('days')} />
            )}
            {rows.length > 1 && (
              <IconButton icon="trash" label={t('removeMeasure')} onClick={() => onChange(rows.toSpliced(index, 1))} />
            )}
          </div>
        );
      })}
      {rows[0]?.kind !== 'DISMISS' && mildest && (
        <div>
          <Button size="small" icon="plus" onClick={() => onChange([...rows, blankMeasure(of, mildest)])}>
            {t('addMeasure')}
          </Button>
        </div>
      )}
    </>
  );
}
