import { hasPapayoo, roundTotal, SEAT_COUNT } from '@papayoo/engine';
import {
  fillIn,
  parsePoints,
  type Played,
  roundOn,
  type RoundWritten,
  scoringCards,
  type Sheet,
  sum,
  type Tally,
} from '@papayoo/sheets/rules';
import { type KeyboardEvent, useId, useState } from 'react';
import { useAction, useStored } from '../api';
import { useText } from '../language';
import { Button, Choice, ErrorNotice, Row } from '../ui';
import { CardPicker } from './card-picker';
import { type Draft, entryManner, useRoundDraft } from './draft';
import styles from './entry.module.css';
import { messages } from './messages';
import { colourOf } from './names';
import { toNextField } from './next-field';
import { playersIn, SeatsChanged, WhoPlayed } from './players';
import { roomMessages } from './room-messages';

interface RoundFormProps {
  readonly sheetId: string;
  readonly sheet: Sheet;
  readonly names: readonly string[];
  readonly line: number;
  /** For a correction. */
  readonly from?: RoundWritten;
  readonly onSave: (played: Played) => Promise<void>;
}

function Verdict({
  id,
  tally,
  names,
  total,
  refused,
}: {
  id: string;
  tally: Tally;
  names: readonly string[];
  total: number;
  refused: boolean;
}) {
  const t = useText(messages);
  const { points, excess, complete } = tally;
  const unreadable = points.findIndex(Number.isNaN);
  const wrong = !complete && (refused || excess > 0 || unreadable >= 0 || !points.includes(null));
  const values = { total, gap: Math.abs(excess), sum: total + excess, name: names[unreadable] ?? '' };
  const key = complete
    ? 'addsUp'
    : unreadable >= 0
      ? 'unreadable'
      : excess > 0
        ? 'tooMany'
        : wrong
          ? 'tooFew'
          : 'toPlace';
  return (
    <p id={id} role="status" className={styles.verdict} data-tone={complete ? 'good' : wrong ? 'bad' : undefined}>
      {t(key, values)}
    </p>
  );
}

export function RoundForm({ sheetId, sheet, names, line, from, onSave }: RoundFormProps) {
  const t = useText(messages);
  const room = useText(roomMessages);
  const verdictId = useId();
  const preferred = useStored(entryManner);
  const [chosen, setChosen] = useState<typeof preferred | null>(from ? 'POINTS' : null);
  const manner = chosen ?? preferred;
  const [draft, setDraft] = useRoundDraft(sheetId, sheet, line, from);
  const players = playersIn(sheet, draft);
  const setup = { ...sheet.setup, seatCount: players.length };
  const isTable = players.length >= SEAT_COUNT.min && players.length <= SEAT_COUNT.max;
  const [refused, setRefused] = useState(false);
  const total = roundTotal(setup);
  const cards = scoringCards(hasPapayoo(setup));
  const given = players.map((column) =>
    manner === 'POINTS'
      ? parsePoints(draft.typed[column - 1] ?? '')
      : sum(cards.filter((card) => draft.takers[card] === column)) || null,
  );
  const tally = fillIn(given, total);

  const save = useAction(async () => {
    setRefused(!tally.complete);
    if (!tally.complete || !isTable) return;
    await onSave({ columns: players, points: tally.points.map((points) => points ?? 0) });
    setDraft(null);
  });
  const change = (part: Partial<Draft>) =>
    setDraft({ ...(!draft.players && { players, seated: sheet.seated }), ...draft, ...part });
  const type = (column: number, text: string) =>
    change({ typed: names.map((_, at) => (at === column - 1 ? text : (draft.typed[at] ?? ''))) });
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => tally.complete || toNextField(event);
  const manners = (['POINTS', 'CARDS'] as const).map((value) => ({ value, label: t(value) }));

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        save.run();
      }}
    >
      <SeatsChanged {...{ sheet, names, draft }} onChange={setDraft} />
      <Choice
        hideLabel
        label={t('manner')}
        value={manner}
        options={manners}
        onChange={from ? setChosen : entryManner.set}
      />
      {manner === 'CARDS' ? (
        <CardPicker
          names={names}
          players={players}
          cards={cards}
          takers={draft.takers}
          points={tally.points}
          onChange={(takers) => change({ takers })}
        />
      ) : (
        <div className={styles.points}>
          {players.map((column, index) => (
            <label key={column} data-seat={colourOf(column)}>
              <span dir="auto">{names[column - 1]}</span>
              <input
                inputMode="numeric"
                enterKeyHint={tally.complete ? 'done' : 'next'}
                autoComplete="off"
                maxLength={80}
                value={draft.typed[column - 1] ?? ''}
                placeholder={tally.complete ? String(tally.points[index]) : ''}
                aria-invalid={Number.isNaN(given[index])}
                aria-describedby={verdictId}
                onChange={({ target }) => type(column, target.value)}
                onFocus={({ target }) => target.select()}
                onKeyDown={onKeyDown}
              />
            </label>
          ))}
        </div>
      )}
      {isTable ? (
        <Verdict
          id={verdictId}
          names={players.map((column) => names[column - 1] ?? '')}
          {...{ tally, total, refused }}
        />
      ) : (
        <p id={verdictId} role="status" className={styles.verdict} data-tone="bad">
          {room('playerCount')}
        </p>
      )}
      <ErrorNotice error={save.error} />
      <Row>
        <Button type="submit" variant="primary" icon="check" busy={save.pending}>
          {t('saveRound', { round: roundOn(sheet, line) })}
        </Button>
        {(draft.typed.some(Boolean) || Object.keys(draft.takers).length > 0) && (
          <Button variant="quiet" onClick={() => setDraft({ typed: [], takers: {}, ...(from && { players }) })}>
            {t('clear')}
          </Button>
        )}
      </Row>
      <WhoPlayed {...{ sheet, names, draft }} onChange={setDraft} />
    </form>
  );
}
