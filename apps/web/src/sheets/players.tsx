import { nextPlayers, type Sheet } from '@papayoo/sheets/rules';
import { useState } from 'react';
import { useFormatter, useText } from '../language';
import { Button, Checkbox, Notice, Row } from '../ui';
import type { Draft } from './draft';
import { roomMessages } from './room-messages';

const lacking = (columns: readonly number[], others: readonly number[]) =>
  columns.filter((column) => !others.includes(column));

/**
 * Whose fields a round's form shows. Once typing has begun nobody is added unasked, since the rest of the points would be
 * filled in for them. Someone who loses their seat goes only if they have no points, and nobody has come in their place.
 */
export function playersIn(sheet: Sheet, { players, seated = sheet.seated, typed, takers }: Draft): number[] {
  if (!players) return nextPlayers(sheet);
  const hasPoints = (column: number) =>
    /[^\s0]/.test(typed[column - 1] ?? '') || Object.values(takers).includes(column);
  const gone = lacking(sheet.seated, seated).length > 0 ? [] : lacking(seated, sheet.seated);
  return sheet.columns.filter((column) => players.includes(column) && (!gone.includes(column) || hasPoints(column)));
}

interface PlayersProps {
  readonly sheet: Sheet;
  readonly names: readonly string[];
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

/** Says that the seats have changed under a round that is being typed. */
export function SeatsChanged({ sheet, names, draft, onChange }: PlayersProps) {
  const t = useText(roomMessages);
  const format = useFormatter();
  const { seated } = sheet;
  if (!draft.seated || draft.seated.toSorted().join() === seated.toSorted().join()) return null;
  const follow = playersIn(sheet, draft).join() !== seated.join() && (
    <p>
      <Button size="small" onClick={() => onChange({ ...draft, players: seated, seated })}>
        {t('useNewSeats')}
      </Button>
    </p>
  );
  return (
    <Notice tone="warning">
      <p>{t('seatsChanged', { names: format.list(seated.map((column) => names[column - 1] ?? '')) })}</p>
      {follow}
    </Notice>
  );
}

export function WhoPlayed({ sheet, names, draft, onChange }: PlayersProps) {
  const t = useText(roomMessages);
  const [open, setOpen] = useState(false);
  const players = playersIn(sheet, draft);
  const tick = (column: number, plays: boolean) =>
    onChange({ ...draft, seated: sheet.seated, players: plays ? [...players, column] : lacking(players, [column]) });
  return (
    <>
      <Row>
        <Button size="small" variant="quiet" icon="people" aria-expanded={open} onClick={() => setOpen(!open)}>
          {t('whoPlayed')}
        </Button>
      </Row>
      {open && <p className="muted">{t('whoPlayedHelp')}</p>}
      {open &&
        sheet.columns.map((column) => (
          <Checkbox
            key={column}
            label={t('plays', { name: names[column - 1] ?? '' })}
            checked={players.includes(column)}
            onChange={({ target }) => tick(column, target.checked)}
          />
        ))}
    </>
  );
}
