import { handSizeFor, hasPapayoo, passCountFor, passOffsetFor, SEAT_COUNT, type Suit } from '@papayoo/engine';
import { dealerOf, nextPlayers, type Sheet } from '@papayoo/sheets/rules';
import { useState } from 'react';
import { Die, useCardNames } from '../cards';
import { useText } from '../language';
import { Button } from '../ui';
import { messages } from './messages';
import styles from './sheets.module.css';

const FACES = ['SPADES', 'HEARTS', 'DIAMONDS', 'CLUBS'] as const;

function DieRoll() {
  const t = useText(messages);
  const cardNames = useCardNames();
  const [roll, setRoll] = useState<{ suit: Suit; count: number } | null>(null);
  const rollDie = () =>
    setRoll({ suit: FACES[Math.floor(Math.random() * FACES.length)] ?? 'SPADES', count: (roll?.count ?? 0) + 1 });
  return (
    <div className={styles.die}>
      {roll && <Die key={roll.count} suit={roll.suit} />}
      <span role="status">{roll && t('rolled', { suit: cardNames.suit(roll.suit) })}</span>
      <Button size="small" variant="felt" onClick={rollDie}>
        {t(roll ? 'rollAgain' : 'roll')}
      </Button>
    </div>
  );
}

/** What the table must know before a round: who deals, which cards, and the écart. */
export function Deal({ sheet, round, names }: { sheet: Sheet; round: number; names: readonly string[] }) {
  const t = useText(messages);
  const players = nextPlayers(sheet);
  const seatCount = players.length;
  if (seatCount < SEAT_COUNT.min) return null;
  const setup = { ...sheet.setup, seatCount };
  const offset = passOffsetFor(setup, round);
  return (
    <div className={styles.deal}>
      <p>
        <strong>
          {t('deals', { name: names[(dealerOf(sheet, players) ?? 0) - 1] ?? '', cards: handSizeFor(seatCount) })}
        </strong>{' '}
        {seatCount >= 7 && `${t(hasPapayoo(setup) ? 'removeOnes' : 'removeSevens')} `}
        {t('pass', { cards: passCountFor(seatCount), offset })}
      </p>
      {hasPapayoo(setup) && <DieRoll key={round} />}
    </div>
  );
}
