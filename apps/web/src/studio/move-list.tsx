import type { Card } from '@papayoo/engine';
import { memo, type ReactNode, useCallback, useLayoutEffect, useMemo, useRef } from 'react';
import { useText } from '../language';
import { IconButton } from '../ui';
import { CommentRow } from './comments';
import { messages } from './messages';
import { type Note, useMoment } from './moment';
import styles from './move-list.module.css';
import { type MoveRow, rowsOf, stepsOf } from './move-rows';
import { frameAt } from './outline';
import { SentenceText } from './sentence-text';
import { Sign } from './sign';
import { TrickRow } from './trick-row';
import { useStepSentence } from './use-step-sentence';

/** One round at a time, which keeps a step cheap however long the game. The lobby is round 0. */
export function MoveList({ header }: { header: ReactNode }) {
  const t = useText(messages);
  const { game, outline, names, step, seat, sight, view, notes, comments, seek } = useMoment();
  const written = useStepSentence(game, 'written');
  const aloud = useStepSentence(game, 'spoken');
  const list = useRef<HTMLOListElement>(null);
  const lobby = { from: 1, to: (outline.rounds[0]?.from ?? outline.last + 1) - 1 };
  const { from, to } = outline.rounds[view.round - 1] ?? lobby;
  const { seat: seen, openRounds } = sight;
  const rows = useMemo(() => rowsOf(game, { from, to }), [game, from, to]);
  const spoken = useCallback((seq: number) => aloud(seq, { seat: seen, openRounds }), [aloud, seen, openRounds]);
  // One seat cannot know what is still to come.
  const knownUpTo = seat === null ? Infinity : step;
  const columns: Record<string, number> = { '--seats': names.length };

  // The header grows when its notes come.
  useLayoutEffect(() => follow(list.current), [step, notes, comments]);

  const commentsUnder = (row: MoveRow) =>
    stepsOf(row).flatMap((seq) =>
      (seq <= knownUpTo ? (comments.get(seq) ?? []) : []).map((comment, index) => (
        <CommentRow key={`${seq} ${index}`} {...{ game, comment, seek }} />
      )),
    );

  return (
    <>
      <RoundPicker />
      {header}
      <ol
        ref={list}
        className={styles.list}
        style={columns}
        data-crowded={names.length > 5 || undefined}
        aria-label={t('moves')}
      >
        {rows.flatMap((row, index) => {
          if (row.kind === 'event') {
            const seq = row.from;
            const isKnown = seq <= knownUpTo;
            const [sentence, note] = isKnown ? [written(seq, sight), notes.get(seq)] : [null, undefined];
            const { papayoo } = frameAt(game, seq);
            const line = <EventRow key={index} {...{ seq, sentence, papayoo, note, seek }} current={seq === step} />;
            return [line, ...commentsUnder(row)];
          }
          const current = row.won === step || row.plays.includes(step) ? step : null;
          const known = Math.max(row.from - 1, Math.min(knownUpTo, row.won ?? to));
          const trick = (
            <TrickRow key={index} {...{ game, row, names, notes, current, spoken, seek }} knownUpTo={known} />
          );
          if (frameAt(game, row.from).tricks.length > 0) return [trick, ...commentsUnder(row)];
          return [
            <li key="names" className={styles.names} aria-hidden>
              {names.map((name, place) => (
                <bdi key={place} style={{ gridColumn: place + 2 }}>
                  {name}
                </bdi>
              ))}
            </li>,
            trick,
            ...commentsUnder(row),
          ];
        })}
      </ol>
    </>
  );
}

/** Keeps the current row in sight, and the focus on it, without ever scrolling the page. */
function follow(list: HTMLElement | null): void {
  const row = list?.querySelector<HTMLElement>('[aria-current]');
  if (!list || !row) return;
  if (list.contains(document.activeElement)) row.focus({ preventScroll: true });
  const margin = Math.min(list.clientHeight / 3, 96);
  const least = row.offsetTop + row.offsetHeight + margin - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), row.offsetTop - margin);
}

interface EventRowProps {
  seq: number;
  sentence: string | null;
  papayoo: Card | null;
  note: Note | undefined;
  current: boolean;
  seek: (step: number) => void;
}

const EventRow = memo(function EventRow({ seq, sentence, papayoo, note, current, seek }: EventRowProps) {
  const t = useText(messages);
  return (
    <li className={styles.event}>
      <button
        type="button"
        tabIndex={current ? 0 : -1}
        aria-current={current ? 'step' : undefined}
        data-seq={seq}
        onClick={() => seek(seq)}
      >
        <span>{sentence === null ? <i>{t('toCome')}</i> : <SentenceText sentence={sentence} papayoo={papayoo} />}</span>
        {note && <Sign tone={note.tone} label={note.label} />}
      </button>
    </li>
  );
});

function RoundPicker() {
  const t = useText(messages);
  const { outline, view, seek } = useMoment();
  const count = outline.rounds.length;
  const open = (round: number) => round <= count && seek(outline.rounds[round - 1]?.from ?? 1, true);
  const options = useMemo(
    () =>
      Array.from({ length: count + 1 }, (_, round) => (
        <option key={round} value={round}>
          {round === 0 ? t('lobby') : t('roundNumber', { round })}
        </option>
      )),
    [t, count],
  );
  return (
    <div className={styles.picker}>
      <IconButton icon="up" size="small" label={t('earlierMoves')} onClick={() => open(view.round - 1)} />
      <select aria-label={t('round')} value={view.round} onChange={({ target }) => open(Number(target.value))}>
        {options}
      </select>
      <IconButton icon="down" size="small" label={t('laterMoves')} onClick={() => open(view.round + 1)} />
    </div>
  );
}
