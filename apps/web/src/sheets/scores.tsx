import {
  countedRounds,
  entriesOn,
  pointsOf,
  roundOn,
  type RoundWritten,
  type Sheet,
  shownColumns,
  totalOf,
  versionsOf,
  winnersOn,
  writtenRounds,
} from '@papayoo/sheets/rules';
import { useState } from 'react';
import { useAction } from '../api';
import { useText } from '../language';
import { Button, Dialog, ErrorNotice, IconButton, Notice } from '../ui';
import type { SheetProps } from './copy';
import { Correction } from './correction';
import { messages } from './messages';
import { colourOf } from './names';
import { roomMessages } from './room-messages';
import styles from './sheets.module.css';
import { hasLastWord, writeRound } from './write-round';

/** What someone's points on a line were before they were corrected or cancelled, oldest first. */
function earlierPoints(sheet: Sheet, line: number, column: number): number[] {
  const standing = sheet.lines[line - 1] ?? [];
  const replaced = entriesOn(sheet, line).flatMap((entry) =>
    entry.type === 'RoundWritten' && !standing.includes(entry) ? (pointsOf(entry, column) ?? []) : [],
  );
  return [...new Set(replaced)].filter((points) => !standing[0] || points !== pointsOf(standing[0], column));
}

function Cell({ sheet, line, column }: { sheet: Sheet; line: number; column: number }) {
  const t = useText(messages);
  const room = useText(roomMessages);
  const round = sheet.lines[line - 1]?.[0];
  return (
    <td>
      {earlierPoints(sheet, line, column).map((earlier) => (
        <del key={earlier}>
          <span className="visually-hidden">{t('was')} </span>
          {earlier}{' '}
        </del>
      ))}
      {round &&
        (pointsOf(round, column) ?? (
          <span role="img" aria-label={room('absent')} title={room('absent')}>
            –
          </span>
        ))}
    </td>
  );
}

function Cancelled({ copy, sheet, line }: Omit<SheetProps, 'names'> & { line: number }) {
  const room = useText(roomMessages);
  const entries = entriesOn(sheet, line);
  const last = entries.findLast((entry) => entry.type === 'RoundWritten');
  const seen = entries.slice(-1);
  const restore = useAction(async () => last && writeRound({ copy, sheet, line }, last, seen));
  const label = room('restore', { round: roundOn(sheet, line) });
  return (
    <>
      <small>{room('cancelled')}</small>
      {hasLastWord(copy, seen) && (
        <IconButton size="small" icon="redo" label={label} busy={restore.pending} onClick={() => restore.run()} />
      )}
      <ErrorNotice error={restore.error} />
    </>
  );
}

/** About what a phone's width holds, with no column narrower than its points. */
const LETTERS_ACROSS = 26;

/** Whether the names must stand upright on a phone, for no word to be broken. */
const isWide = (names: readonly string[]): boolean =>
  names.reduce((sum, name) => sum + Math.max(5, ...name.split(/[\s-]/).map(({ length }) => length)), 0) >
  LETTERS_ACROSS;

export function Scores({ copy, sheet, names }: SheetProps) {
  const t = useText(messages);
  const room = useText(roomMessages);
  const [[open, ...others], setSeen] = useState<readonly RoundWritten[]>([]);
  const columns = shownColumns(sheet);
  const counted = countedRounds(sheet);
  const uncounted = writtenRounds(sheet).length - counted.length;
  const leaders = counted.length > 0 ? winnersOn(sheet) : [];
  const nameOf = (column: number) => names[column - 1] ?? '';

  function rowOf(versions: readonly RoundWritten[], line: number) {
    const round = roundOn(sheet, line);
    const counts = versions.length > 0 && round <= counted.length;
    return (
      <tr key={line} data-contested={versionsOf(sheet, line).length > 1 || undefined} data-void={!counts || undefined}>
        <th scope="row">
          {versions.length === 0 ? (
            <Cancelled {...{ copy, sheet, line }} />
          ) : copy.role === 'READER' ? (
            round
          ) : (
            <Button
              size="small"
              variant="quiet"
              icon="edit"
              aria-label={t('correct', { round })}
              onClick={() => setSeen(versions)}
            >
              {round}
            </Button>
          )}
          {versions.length > 0 && !counts && <small>{room('notCounted')}</small>}
        </th>
        {columns.map((column) => (
          <Cell key={column} {...{ sheet, line, column }} />
        ))}
      </tr>
    );
  }

  return (
    <>
      {uncounted > 0 && (
        <Notice tone="warning">{room('uncounted', { round: counted.length, count: uncounted })}</Notice>
      )}
      <div className={styles.scroll} tabIndex={0} role="group" aria-label={t('scores')}>
        <table className={styles.scores} data-wide={isWide(columns.map(nameOf)) || undefined}>
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">{t('roundColumn')}</span>
              </th>
              {columns.map((column) => (
                <th key={column} scope="col" data-seat={colourOf(column)}>
                  <span dir="auto">{nameOf(column)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{sheet.lines.map((versions, at) => rowOf(versions, at + 1))}</tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('total')}</th>
              {columns.map((column) => (
                <td key={column} data-leads={leaders.includes(column) || undefined}>
                  {totalOf(counted, column)}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <Dialog
        open={open !== undefined}
        onClose={() => setSeen([])}
        title={t('correct', { round: roundOn(sheet, open?.line ?? 1) })}
      >
        {open && <Correction {...{ copy, sheet, names }} seen={[open, ...others]} onDone={() => setSeen([])} />}
      </Dialog>
    </>
  );
}
