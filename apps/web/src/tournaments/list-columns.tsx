import type { ReadNameListQuery } from '../generated/graphql';
import { useText } from '../language';
import { Checkbox } from '../ui';
import { listMessages } from './list-messages';
import styles from './list.module.css';

export type Lines = ReadNameListQuery['readNameList'];

export interface Reading {
  readonly columns: number[] | null;
  readonly across: boolean;
}

const SAMPLE_ROWS = 4;

/** The top of the pasted table, with a box over each column. Their order in a name is that in which they are ticked. */
export function ListColumns({
  lines,
  reading,
  onChange,
}: {
  lines: Lines;
  reading: Reading;
  onChange: (reading: Reading) => void;
}) {
  const t = useText(listMessages);
  const { across } = reading;
  const columns = reading.columns ?? [];
  const rows = lines.filter(({ cells, outcome }) => outcome !== 'HEADING' || cells.filter(Boolean).length > 1);
  const filled = [...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at + 1 : []))))].sort(
    (a, b) => a - b,
  );
  const toggle = (column: number) =>
    onChange({
      across,
      columns: columns.includes(column) ? columns.filter((other) => other !== column) : [...columns, column],
    });
  if (filled.length < 2 && !across) return null;
  return (
    <>
      {!across && (
        <div className={styles.scroll} tabIndex={0} role="group" aria-label={t('columns')}>
          <table>
            <caption>{t('columns')}</caption>
            <thead>
              <tr>
                {filled.map((number) => (
                  <th key={number} scope="col">
                    <Checkbox
                      label={t('column', { number })}
                      checked={columns.includes(number)}
                      onChange={() => toggle(number)}
                    />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, SAMPLE_ROWS).map(({ line, cells, outcome }, at) => (
                <tr key={`${line} ${at}`} data-heading={outcome === 'HEADING' || undefined}>
                  {filled.map((number) => (
                    <td key={number} dir="auto" data-chosen={columns.includes(number) || undefined}>
                      {cells[number - 1]}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {!rows.some(({ outcome }) => outcome === 'HEADING') && (
        <Checkbox label={t('across')} checked={across} onChange={() => onChange({ across: !across, columns: null })} />
      )}
    </>
  );
}
