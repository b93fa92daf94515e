import type { StepComment } from '@papayoo/record';
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { seatNames } from '../felt';
import { useText } from '../language';
import { Board, type BoardProps } from './board';
import { CardsPanel } from './cards-panel';
import { commentsByStep, StepComments } from './comments';
import { Controls } from './controls';
import { Heading } from './heading';
import { messages } from './messages';
import { type Moment, MomentContext, type Notes, type Spot, standpointAt } from './moment';
import { MoveList } from './move-list';
import { frameAt, outlineOf, type ReplayedGame } from './outline';
import { type Panel, Panels } from './panels';
import type { MoveTo, Place } from './place';
import styles from './replay.module.css';
import { ScoresPanel } from './scores-panel';
import { Side } from './side';
import { Timeline } from './timeline';
import { useAutoplay } from './use-autoplay';
import { useKeys } from './use-keys';

export interface ReplayProps extends BoardProps {
  game: ReplayedGame;
  place: Place;
  onMove: MoveTo;
  mySeat?: number | null;
  /** The page's heading. */
  title?: string;
  /** Beside the game's own labels. */
  labels?: ReactNode;
  /** Buttons and notices above the panels. Like the panels, they may call `useMoment`. */
  actions?: ReactNode;
  /** After the replay's own. */
  panels?: readonly Panel[];
  notes?: Notes | undefined;
  /** Always in sight with the table. A `data-verdict` element in it takes the place of the step's sentence. */
  coach?: ReactNode;
  /** Above the move list. */
  movesHeader?: ReactNode;
  /** Shown on the timeline, in the move list, and with the table at their step. */
  comments?: readonly StepComment[] | undefined;
  /** Between the table and the timeline. It may call `useMoment`. */
  bar?: ReactNode;
  /** The reader cannot choose another point of view. */
  fixedSeat?: boolean;
  /** Leaves the panels out, unless they fit beside the table. */
  compact?: boolean;
}

const NO_NOTES: Notes = new Map();
/** Made once, so that they render only when their moment changes. */
const [CARDS, SCORES] = [<CardsPanel key="cards" />, <ScoresPanel key="scores" />];

/** A function that never changes and always calls the latest `act`, so that memoised rows need not render again. */
function useLatest<Args extends unknown[]>(act: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(act);
  useLayoutEffect(() => {
    latest.current = act;
  });
  const [call] = useState(
    () =>
      (...args: Args) =>
        latest.current(...args),
  );
  return call;
}

/** A game's table, controls and panels at one place. It knows nothing of routes or of the server. */
export function Replay({ game, place, onMove, mySeat = null, notes = NO_NOTES, ...slots }: ReplayProps) {
  const t = useText(messages);
  const side = useRef<HTMLDivElement>(null);
  const { events, frames, players } = game;
  const outline = useMemo(() => outlineOf({ events, frames }), [events, frames]);
  const standpoint = standpointAt(game, outline, place);
  const { step, seat, view } = standpoint;
  const round = Math.max(1, view.round);
  const names = useMemo(
    () => seatNames(frames.find((frame) => frame.round === round) ?? frameAt({ frames }, frames.length), players),
    [frames, players, round],
  );
  const autoplay = useAutoplay(game, outline, step, (to) => onMove({ step: to }));

  const seek = useLatest((to: number, leap: boolean = false) => {
    autoplay.stop();
    if (to !== step) onMove({ step: to }, leap && frames[to - 1]?.round !== view.round);
  });
  const viewAs = useLatest((as: number | null) => onMove({ step, seat: as }, true));
  const goTo = useLatest((spot: Spot) => {
    autoplay.stop();
    onMove(spot);
  });
  const openPanel = useLatest((panel: string) => onMove({ step, panel }));
  const comments = useMemo(() => commentsByStep(slots.comments), [slots.comments]);
  const shownNotes = useMemo(
    () => (seat === null ? notes : new Map([...notes].filter(([, note]) => note.seat === seat))),
    [notes, seat],
  );
  const moment: Moment = {
    ...standpoint,
    game,
    outline,
    names,
    mySeat,
    notes: shownNotes,
    comments,
    panel: place.panel,
    seek,
    viewAs,
    goTo,
    openPanel,
  };
  useKeys(moment, autoplay.toggle);

  const moves = useMemo(() => <MoveList header={slots.movesHeader} />, [slots.movesHeader]);
  const panels: Panel[] = [
    { id: 'moves', label: t('moves'), content: moves, ownScrolling: true },
    { id: 'cards', label: t('cards'), content: CARDS },
    { id: 'scores', label: t('scores'), content: SCORES },
    ...(slots.panels ?? []),
  ];

  return (
    <MomentContext value={moment}>
      <div className={styles.replay} data-step={step} data-compact={slots.compact || undefined}>
        <Heading
          title={slots.title ?? t('replay')}
          labels={slots.labels}
          fixedSeat={slots.fixedSeat ?? false}
          onPanels={slots.compact ? null : () => side.current?.scrollIntoView()}
        />
        <div className={styles.stage}>
          <Board pointer={slots.pointer} onPick={slots.onPick} />
          <section className={styles.controls} aria-label={t('controls')}>
            <StepComments />
            {slots.bar}
            <Timeline />
            <Controls autoplay={autoplay} coach={slots.coach} />
          </section>
        </div>
        <Side ref={side}>
          {slots.actions && <div className={styles.actions}>{slots.actions}</div>}
          <Panels panels={panels} open={place.panel} onOpen={openPanel} />
        </Side>
      </div>
    </MomentContext>
  );
}
