import { winnersOf } from '@papayoo/engine';
import { type RoundWritten, samePoints, type Sheet, totalsOf, versionsOf } from '@papayoo/sheets/rules';
import { useState } from 'react';
import { useText } from '../language';
import { Button, Dialog, Notice, Stack } from '../ui';
import type { SheetCopy } from './copy';
import { messages } from './messages';
import { RoundForm } from './round-form';
import styles from './sheets.module.css';
import { writeRound } from './write-round';

export interface SheetProps {
  readonly copy: SheetCopy;
  readonly sheet: Sheet;
  readonly names: readonly string[];
}

/** What a seat's points were before they were corrected, oldest first. */
function earlierPoints(sheet: Sheet, round: number, index: number): number[] {
  const standing = sheet.rounds[round - 1] ?? [];
  const replaced = sheet.entries.flatMap((entry) =>
    entry.type === 'RoundWritten' && entry.round === round && !standing.includes(entry)
      ? [entry.points[index] ?? 0]
      : [],
  );
  return [...new Set(replaced)].filter((points) => points !== standing[0]?.points[index]);
}

/** About what a phone's width holds, with no column narrower than its points. */
const LETTERS_ACROSS = 26;

/** Whether the names must stand upright on a phone, for no word to be broken. */
const isWide = (names: readonly string[]): boolean =>
  names.reduce((sum, name) => sum + Math.max(5, ...name.split(/[\s-]/).map(({ length }) => length)), 0) >
  LETTERS_ACROSS;

export function Scores({ copy, sheet, names }: SheetProps) {
  const t = useText(messages);
  // Held from when the dialog opens: what someone else writes meanwhile is not replaced unseen.
  const [seen, setSeen] = useState<readonly RoundWritten[]>([]);
  const [open] = seen;
  const totals = totalsOf(sheet);
  const leaders = winnersOf(totals);

  async function correct({ round }: RoundWritten, points: number[]) {
    if (!seen.every((entry) => samePoints(entry.points, points))) await writeRound(copy, round, points, seen);
    setSeen([]);
  }

  return (
    <>
      <div className={styles.scroll} tabIndex={0} role="group" aria-label={t('scores')}>
        <table className={styles.scores} data-wide={isWide(names) || undefined}>
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">{t('roundColumn')}</span>
              </th>
              {names.map((name, index) => (
                <th key={index} scope="col" data-seat={index + 1}>
                  <span dir="auto">{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.rounds.map((versions, at) => (
              <tr key={at} data-contested={versionsOf(sheet, at + 1).length > 1 || undefined}>
                <th scope="row">
                  {copy.role === 'READER' ? (
                    at + 1
                  ) : (
                    <Button
                      size="small"
                      variant="quiet"
                      icon="edit"
                      aria-label={t('correct', { round: at + 1 })}
                      onClick={() => setSeen(versions)}
                    >
                      {at + 1}
                    </Button>
                  )}
                </th>
                {versions[0]?.points.map((points, index) => (
                  <td key={index}>
                    {earlierPoints(sheet, at + 1, index).map((earlier) => (
                      <del key={earlier}>
                        <span className="visually-hidden">{t('was')} </span>
                        {earlier}{' '}
                      </del>
                    ))}
                    {points}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('total')}</th>
              {totals.map((total, index) => (
                <td key={index} data-leads={leaders.includes(index + 1) || undefined}>
                  {total}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <Dialog open={open !== undefined} onClose={() => setSeen([])} title={t('correct', { round: open?.round ?? 0 })}>
        {open && (
          <Stack>
            {(copy.role === 'PROPOSER' || (open.byOrganiser && copy.role !== 'ORGANISER')) && (
              <Notice>{t('organiserDecides')}</Notice>
            )}
            <RoundForm
              sheetId={copy.id}
              setup={sheet.setup}
              names={names}
              round={open.round}
              from={open.points}
              onSave={(points) => correct(open, points)}
            />
          </Stack>
        )}
      </Dialog>
    </>
  );
}
