import { memo, type PointerEvent, useRef, useState } from 'react';
import { useText } from '../language';
import { messages } from './messages';
import { type Comments, type Notes, useMoment } from './moment';
import { frameAt, type Outline, shareOf, type Span, stepAtShare } from './outline';
import styles from './timeline.module.css';
import { SentenceText } from './sentence-text';
import { useStepSentence } from './use-step-sentence';

/** With more rounds than this the marks would merge, so the current round gets a lane of its own. */
const ROUNDS_IN_ONE_LANE = 6;
/** A press this near to a mark means that mark. */
const SNAP_PX = 5;
/** The trick that fills a bar's height. */
const TALLEST_POINTS = 90;

const percent = (share: number) => `${(share * 100).toFixed(3)}%`;

const faultsIn = (notes: Notes) => [...notes].filter(([, note]) => note.onTimeline);

export function Timeline() {
  const t = useText(messages);
  const { outline, view } = useMoment();
  const whole = { from: outline.opening, to: outline.last };
  const round = outline.rounds.length > ROUNDS_IN_ONE_LANE && outline.rounds[Math.max(view.round, 1) - 1];
  return (
    <div className={styles.timeline}>
      <Lane {...whole} label={t('timeline')} marked={!round} />
      {round && <Lane {...round} label={t('roundTimeline')} marked />}
    </div>
  );
}

function Lane({ from, to, label, marked }: Span & { label: string; marked: boolean }) {
  const t = useText(messages);
  const { outline, step, view, notes, comments, seek } = useMoment();
  const [hovered, setHovered] = useState<number | null>(null);
  const pressedAt = useRef<number | null>(null);
  const span = { from, to };

  function stepUnder({ clientX, currentTarget }: PointerEvent, snap: boolean): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    const away = (seq: number) => Math.abs(left + shareOf(span, seq) * width - clientX);
    const targets = marked ? [...faultsIn(notes).map(([seq]) => seq), ...outline.marks.map((mark) => mark.to)] : [];
    const near = [...comments.keys(), ...targets, ...outline.stops.round].filter(
      (seq) => seq >= from && seq <= to && away(seq) <= SNAP_PX,
    );
    const nearest = snap ? near.sort((a, b) => away(a) - away(b))[0] : undefined;
    return nearest ?? stepAtShare(span, (clientX - left) / width);
  }

  const reached: Record<string, string> = { '--reached': percent(shareOf(span, step)) };
  return (
    // The pointer is handled here for every browser alike, and the input serves keys and assistive technology.
    <div
      className={styles.lane}
      data-marked={marked || undefined}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        pressedAt.current = event.clientX;
        setHovered(null);
        seek(stepUnder(event, true), true);
      }}
      onPointerMove={(event) => {
        if (pressedAt.current === null) setHovered(event.pointerType === 'mouse' ? stepUnder(event, true) : null);
        else if (Math.abs(event.clientX - pressedAt.current) > SNAP_PX / 2) {
          pressedAt.current = -Infinity;
          seek(stepUnder(event, false));
        }
      }}
      onLostPointerCapture={() => (pressedAt.current = null)}
      onPointerLeave={() => setHovered(null)}
    >
      <i className={styles.progress} style={reached} />
      <Marks {...{ from, to, outline, notes, comments, marked }} />
      <i className={styles.cursor} style={reached} />
      <input
        type="range"
        min={from}
        max={to}
        value={Math.max(step, from)}
        aria-label={label}
        aria-valuetext={t('position', { step, last: outline.last, round: view.round })}
        onChange={({ target }) => pressedAt.current === null && seek(target.valueAsNumber)}
      />
      {hovered !== null && <Preview step={hovered} share={shareOf(span, hovered)} />}
    </div>
  );
}

type MarksProps = Span & { outline: Outline; notes: Notes; comments: Comments; marked: boolean };

const Marks = memo(function Marks(props: MarksProps) {
  const { from, to, outline, notes, comments, marked } = props;
  const within = (seq: number) => seq >= from && seq <= to;
  const placed = (span: Span, points = 0): Record<string, string | number> => ({
    '--at': percent(shareOf(props, span.from)),
    '--length': percent(shareOf(props, span.to) - shareOf(props, span.from)),
    '--weight': Math.min(points / TALLEST_POINTS, 1).toFixed(2),
  });
  const marks = marked ? outline.marks.filter((mark) => within(mark.to)) : [];
  const noted = marked ? faultsIn(notes).filter(([seq]) => within(seq)) : [];
  return (
    <div className={styles.marks} aria-hidden>
      {marks.map((mark, index) => (
        <i key={index} className={styles.mark} data-kind={mark.kind} style={placed(mark, mark.points)} />
      ))}
      {outline.rounds
        .filter((round) => within(round.from))
        .map((round, index) => (
          <i key={index} className={styles.round} data-round={round.round} style={placed(round)} />
        ))}
      {noted.map(([seq, { tone }], index) => (
        <i key={index} className={styles.note} data-tone={tone} style={placed({ from: seq, to: seq })} />
      ))}
      {[...comments.keys()].filter(within).map((seq) => (
        <i key={seq} className={styles.comment} data-comment={seq} style={placed({ from: seq, to: seq })} />
      ))}
    </div>
  );
});

/** What a press here would show. From one seat's point of view, what is still to come is not given away. */
function Preview({ step, share }: { step: number; share: number }) {
  const t = useText(messages);
  const moment = useMoment();
  const sentenceAt = useStepSentence(moment.game, 'written');
  const { round, papayoo } = frameAt(moment.game, step);
  const at: Record<string, string> = { '--at': percent(share) };
  return (
    <p className={styles.preview} style={at} aria-hidden>
      <small>{t('position', { step, last: moment.outline.last, round })}</small>
      {(moment.seat === null || step <= moment.step) && (
        <SentenceText sentence={sentenceAt(step, moment.sight)} papayoo={papayoo} />
      )}
    </p>
  );
}
