import { type Card, hasEnded, seatAt, type View } from '@papayoo/engine';
import type { ReactNode } from 'react';
import { useText } from '../language';
import { Centre } from './centre';
import styles from './felt.module.css';
import { placesAround, type Side } from './layout';
import { messages } from './messages';
import { PapayooMarker, RoundMarker } from './markers';
import { FannedHand, GivenCards, SideHand } from './seat-hand';
import type { SeatNames } from './seat-names';
import { plateOf, SeatPlate } from './seat-plate';

export interface FeltProps {
  /** Every hand that is visible in it is drawn face up. */
  view: View;
  names: SeatNames;
  /** The seat drawn nearest the viewer. */
  bottom?: number;
  /** The seat marked as the viewer's own. */
  mySeat?: number | null;
  disconnected?: readonly number[];
  /** A trick stays on the table after it is won, until the next lead or until this is set. */
  swept?: boolean;
  /** Outlined, in the trick or in whichever open hand holds them. */
  highlighted?: readonly Card[];
  /** Tells two tables on one page apart. */
  label?: string;
  /** Beside the bottom seat's name. */
  prompt?: ReactNode;
  /** Replaces the bottom seat's hand. */
  hand?: ReactNode;
  /** Laid over the table, leaving the bottom seat clear. */
  overlay?: ReactNode;
  /** Never grows past its parent's height, and sets its halves side by side where that is short. */
  fitted?: boolean;
  /** Above the table. */
  notices?: ReactNode;
  /** Before the round's number. */
  corner?: ReactNode;
  /** Below the bottom seat. */
  footer?: ReactNode;
  /** Takes the bottom seat's place, leaving the trick in view. */
  dock?: ReactNode;
  /** What to pin to a seat's name while its time runs. */
  clockFor?: (seat: number) => ReactNode;
}

const NO_CARDS: readonly Card[] = [];

/** The card table at one step of a game. It fills the height of a flex or grid parent, and adapts to its own width. */
export function Felt({
  view,
  names,
  bottom = 1,
  mySeat = null,
  disconnected = [],
  highlighted = NO_CARDS,
  ...slots
}: FeltProps) {
  const t = useText(messages);
  // Starting with those present removes seats, so `bottom` may come from a step with more of them.
  const near = seatAt(view, Math.min(bottom, view.seats.length));
  const places = placesAround(view.seats.length, near.number);
  const plate = (seat: number) => (
    <SeatPlate
      {...plateOf(view, seat)}
      name={names[seat - 1]}
      mine={seat === mySeat}
      offline={disconnected.includes(seat)}
      clock={slots.clockFor?.(seat)}
    />
  );
  const along = (side: Side) => (
    <div className={styles[side]}>
      {places
        .filter((place) => place.side === side)
        .map(({ seat }) => (
          <div key={seat} className={styles.seat} role="group" aria-label={names[seat - 1]} data-seat={seat}>
            {plate(seat)}
            <SideHand seat={seatAt(view, seat)} papayoo={view.papayoo} highlighted={highlighted} />
            <GivenCards view={view} seat={seatAt(view, seat)} names={names} />
          </div>
        ))}
    </div>
  );

  const frame = (
    <section
      className={styles.frame}
      aria-label={slots.label ?? t('table')}
      data-seq={view.seq}
      data-phase={view.phase}
      data-fitted={slots.fitted || undefined}
    >
      <div className={styles.felt} data-seats={view.seats.length} data-ended={hasEnded(view) || undefined}>
        {slots.notices && <div className={styles.notices}>{slots.notices}</div>}
        <div className={styles.markers}>
          {slots.corner}
          <RoundMarker view={view} swept={slots.swept ?? false} />
          <PapayooMarker view={view} names={names} />
        </div>
        <div className={styles.middle}>
          <div className={styles.seats}>
            {along('left')}
            {along('top')}
            {along('right')}
            <Centre view={view} names={names} places={places} swept={slots.swept ?? false} highlighted={highlighted} />
          </div>
        </div>
        {slots.overlay && <div className={styles.overlay}>{slots.overlay}</div>}
        <div
          className={styles.bottom}
          role="group"
          aria-label={names[near.number - 1]}
          data-seat={near.number}
          hidden={Boolean(slots.dock)}
        >
          <div className={styles.near}>
            {plate(near.number)}
            {slots.prompt ?? <GivenCards view={view} seat={near} names={names} />}
          </div>
          {slots.hand ?? <FannedHand seat={near} papayoo={view.papayoo} highlighted={highlighted} />}
        </div>
        {slots.dock && <div className={styles.dock}>{slots.dock}</div>}
        {slots.footer && <div className={styles.footer}>{slots.footer}</div>}
      </div>
    </section>
  );
  return slots.fitted ? <div className={styles.space}>{frame}</div> : frame;
}
