import { type Card, type Play, seatAt, suitOf, trickPoints, type View, winningPlay } from '@papayoo/engine';
import { CardBack, Die, MiniCard, PlayingCard } from '../cards';
import { useText } from '../language';
import styles from './centre.module.css';
import type { Place } from './layout';
import { messages } from './messages';
import { nameAt, type SeatNames } from './seat-names';

interface CentreProps {
  view: View;
  names: SeatNames;
  places: readonly Place[];
  swept: boolean;
  highlighted: readonly Card[];
}

const at = (place: Place | undefined, prefix = '--'): Record<string, number> => ({
  [`${prefix}x`]: place?.x ?? 0,
  [`${prefix}y`]: place?.y ?? 0,
});

/** Restates the ring's container units in pixels, so that a move restyles nothing that depends on them. */
function pinUnits(places: HTMLDivElement) {
  const observer = new ResizeObserver((entries) => {
    for (const { contentRect } of entries) {
      places.style.setProperty('--ring-cqw', `${contentRect.width / 100}px`);
      places.style.setProperty('--ring-cqh', `${contentRect.height / 100}px`);
    }
  });
  if (places.parentElement) observer.observe(places.parentElement);
  return () => observer.disconnect();
}

/** The middle of the table: the écarts face down, then the die, then each trick. */
export function Centre(props: CentreProps) {
  const { view } = props;
  const plays = view.trick.length > 0 ? view.trick : view.tricks.at(-1)?.plays;
  return (
    <div className={styles.centre} data-seats={view.seats.length}>
      {view.phase === 'PASSING' && <Piles {...props} />}
      {view.phase !== 'PASSING' && (plays ? <Trick {...props} plays={plays} /> : <Roll view={view} />)}
    </div>
  );
}

function Piles({ view, places }: CentreProps) {
  const t = useText(messages);
  return (
    <>
      <div className={styles.ring}>
        <div ref={pinUnits} className={styles.places}>
          {places.map((place) => (
            <span key={place.seat} className={styles.spot} style={at(place)}>
              {seatAt(view, place.seat).hasPassed && (
                <span className={styles.pile}>
                  <CardBack />
                  <CardBack />
                  <CardBack />
                </span>
              )}
            </span>
          ))}
          <svg className={styles.clockwise} viewBox="0 0 24 24" aria-hidden>
            <path d="M3.5 10a8.7 8.7 0 0 1 16-2.5m.5-3.5-.5 3.5-3.5-.7M20.5 14a8.7 8.7 0 0 1-16 2.5M4 20l.5-3.5 3.5.7" />
          </svg>
        </div>
      </div>
      <p className={styles.caption}>
        {view.paused ? t('paused') : t('passing', { count: view.passCount, offset: view.passOffset })}
      </p>
    </>
  );
}

function Roll({ view }: { view: View }) {
  const t = useText(messages);
  if (!view.papayoo) return null;
  return (
    <div className={styles.roll}>
      <Die suit={suitOf(view.papayoo)} />
      <p>
        {t('rolled')} <MiniCard card={view.papayoo} papayoo={view.papayoo} />
      </p>
    </div>
  );
}

function Trick({ view, names, places, swept, highlighted, plays }: CentreProps & { plays: readonly Play[] }) {
  const t = useText(messages);
  const placeOf = (seat: number | undefined) => places.find((place) => place.seat === seat);
  const winner = winningPlay(plays)?.seat;
  const points = trickPoints(plays, view.papayoo);
  const complete = plays.length === view.seats.length;
  const gone = swept && view.trick.length === 0;
  const caption = winner && t(complete ? 'takes' : 'winning', { name: nameAt(names, winner) });
  return (
    <>
      <div
        className={styles.ring}
        data-swept={gone || undefined}
        style={gone ? at(placeOf(winner), '--winner-') : undefined}
      >
        <div ref={pinUnits} className={styles.places}>
          {places.map((place) => (
            <span key={place.seat} className={styles.spot} style={at(place)} />
          ))}
          <ol aria-label={t('trick')}>
            {plays.map(({ seat, card }, index) => (
              <li
                key={card}
                className={styles.play}
                style={at(placeOf(seat))}
                data-winning={seat === winner || undefined}
                data-highlighted={highlighted.includes(card) || undefined}
              >
                <span className="visually-hidden">{t('playedBy', { name: nameAt(names, seat) })}</span>
                <PlayingCard card={card} papayoo={view.papayoo} />
                {index === 0 && <span className={styles.led}>{t('led')}</span>}
                {seat === winner && (
                  <svg className={styles.crown} viewBox="0 0 24 24" aria-hidden>
                    <path d="M6 16.5 4.8 8.5 9 11.5 12 6l3 5.5 4.2-3-1.2 8Z" />
                  </svg>
                )}
              </li>
            ))}
          </ol>
        </div>
      </div>
      <p className={styles.caption}>
        {!gone && (
          <b className={styles.worth} data-some={points > 0 || undefined}>
            {points} {t('unit', { points })}
          </b>
        )}{' '}
        {view.paused ? t('paused') : !gone && caption}
      </p>
    </>
  );
}
