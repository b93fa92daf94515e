import { hasPapayoo, roundTotal } from '@papayoo/engine';
import { fillIn, parsePoints, scoringCards, type SheetSetup, sum, type Tally } from '@papayoo/sheets/rules';
import { type KeyboardEvent, useId, useState } from 'react';
import { useAction, useStored } from '../api';
import { useText } from '../language';
import { Button, Choice, ErrorNotice, Row } from '../ui';
import { CardPicker } from './card-picker';
import { entryManner, useRoundDraft } from './draft';
import styles from './entry.module.css';
import { messages } from './messages';
import { toNextField } from './next-field';

interface RoundFormProps {
  readonly sheetId: string;
  readonly setup: SheetSetup;
  readonly names: readonly string[];
  readonly round: number;
  /** For a correction. */
  readonly from?: readonly number[];
  readonly onSave: (points: number[]) => Promise<void>;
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

export function RoundForm({ sheetId, setup, names, round, from, onSave }: RoundFormProps) {
  const t = useText(messages);
  const verdictId = useId();
  const preferred = useStored(entryManner);
  const [chosen, setChosen] = useState<typeof preferred | null>(from ? 'POINTS' : null);
  const manner = chosen ?? preferred;
  const [draft, setDraft] = useRoundDraft(sheetId, round, from);
  const [refused, setRefused] = useState(false);
  const total = roundTotal(setup);
  const cards = scoringCards(hasPapayoo(setup));
  const given = names.map((_, index) =>
    manner === 'POINTS'
      ? parsePoints(draft.typed[index] ?? '')
      : sum(cards.filter((card) => draft.takers[card] === index + 1)) || null,
  );
  const tally = fillIn(given, total);

  const save = useAction(async () => {
    setRefused(!tally.complete);
    if (!tally.complete) return;
    await onSave(tally.points.map((points) => points ?? 0));
    setDraft(null);
  });
  const type = (index: number, text: string) =>
    setDraft({ ...draft, typed: names.map((_, at) => (at === index ? text : (draft.typed[at] ?? ''))) });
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
          cards={cards}
          takers={draft.takers}
          points={tally.points}
          onChange={(takers) => setDraft({ ...draft, takers })}
        />
      ) : (
        <div className={styles.points}>
          {names.map((name, index) => (
            <label key={index} data-seat={index + 1}>
              <span dir="auto">{name}</span>
              <input
                inputMode="numeric"
                enterKeyHint={tally.complete ? 'done' : 'next'}
                autoComplete="off"
                maxLength={80}
                value={draft.typed[index] ?? ''}
                placeholder={tally.complete ? String(tally.points[index]) : ''}
                aria-invalid={Number.isNaN(given[index])}
                aria-describedby={verdictId}
                onChange={({ target }) => type(index, target.value)}
                onFocus={({ target }) => target.select()}
                onKeyDown={onKeyDown}
              />
            </label>
          ))}
        </div>
      )}
      <Verdict id={verdictId} {...{ tally, names, total, refused }} />
      <ErrorNotice error={save.error} />
      <Row>
        <Button type="submit" variant="primary" icon="check" busy={save.pending}>
          {t('saveRound', { round })}
        </Button>
        {(draft.typed.some(Boolean) || Object.keys(draft.takers).length > 0) && (
          <Button variant="quiet" onClick={() => setDraft({ typed: [], takers: {} })}>
            {t('clear')}
          </Button>
        )}
      </Row>
    </form>
  );
}
