import type { GameEvent } from '@papayoo/engine';
import { useEffect, useState } from 'react';
import { MiniCard } from '../../cards';
import { nameAt, seatNames, useSentence } from '../../felt';
import type { Game } from '../../game';
import { useText } from '../../language';
import { Button } from '../../ui';
import { Sheet } from '../result';
import { useHidden } from '../use-visibility';
import { messages } from './messages';
import { type RecapLine, recapOf } from './recap';
import styles from './recap.module.css';
import type { SlowSeat } from './use-slow-seat';

/** Long enough for a phone that wakes to fetch what it missed. What comes later is seen as it happens. */
const CATCH_UP_MS = 4000;

/** What the player missed, from when they come back to the page until they close it or touch a card. */
export function useRecap({ events, frames }: Game, mine: SlowSeat | null): { lines: RecapLine[]; close: () => void } {
  const hidden = useHidden();
  const [wasAway, setWasAway] = useState(true);
  if (hidden && !wasAway) setWasAway(true);
  const lines = wasAway && mine ? recapOf(events, frames, mine.lastMoveSeq) : [];
  const hasMissedNothing = !hidden && mine !== null && lines.length === 0;
  useEffect(() => {
    if (!hasMissedNothing) return undefined;
    const timer = setTimeout(() => setWasAway(false), CATCH_UP_MS);
    return () => clearTimeout(timer);
  }, [hasMissedNothing]);
  return { lines, close: () => setWasAway(false) };
}

/** The latest line is the one that the player must answer. */
function showEnd(list: HTMLElement | null): void {
  list?.scrollTo({ top: list.scrollHeight });
}

interface RecapProps {
  game: Game;
  mine: SlowSeat;
  lines: readonly RecapLine[];
  onClose: () => void;
}

export function RecapSheet({ game: { frames, latest, players }, mine, lines, onClose }: RecapProps) {
  const t = useText(messages);
  const sentence = useSentence(players, 'written');
  const title = t(mine.lastMoveSeq > 0 ? 'since' : 'sinceStart');
  const noteOn = ({ seq, actor }: GameEvent) =>
    mine.playedAsAsked.includes(seq) ? t('asAsked') : actor === 'CLOCK' && t('byClock');

  function told(line: RecapLine) {
    const frame = frames[line.seq - 1] ?? latest;
    if ('event' in line) return <p>{sentence(line.event, frame)}</p>;
    const names = seatNames(frame, players);
    const { plays, won } = line;
    return (
      <>
        <ol className={styles.plays}>
          {plays.map((play) => (
            <li key={play.seq} data-winner={play.seat === won?.seat || undefined}>
              <MiniCard card={play.card} papayoo={frame.papayoo} />
              <bdi>{names[play.seat - 1]}</bdi>
              {noteOn(play) && <small>{noteOn(play)}</small>}
            </li>
          ))}
        </ol>
        <p className="muted">
          {won ? t('taken', { name: nameAt(names, won.seat), points: won.points }) : t('onTable')}
        </p>
      </>
    );
  }

  const sheet = (
    <div key={lines.length} ref={showEnd} role="group" aria-label={title} tabIndex={0} className={styles.recap}>
      {lines.map((line) => (
        <div key={line.seq}>{told(line)}</div>
      ))}
    </div>
  );
  return (
    <Sheet title={title} sheet={sheet}>
      <Button size="small" onClick={onClose}>
        {t('seen')}
      </Button>
    </Sheet>
  );
}
