import { type Card, CLASSIC_SUITS, type ClassicSuit, DECK, hasPapayoo, ROUNDS } from '@papayoo/engine';
import { type EnteredRound, enteredRounds, type Entry, possibleCards, recordOfEntry } from '@papayoo/record';
import { useState } from 'react';
import { useStored } from '../api';
import { Die, MiniCard, useCardNames } from '../cards';
import { currentLanguage, useText } from '../language';
import { Button, DialogButton, Page, Row } from '../ui';
import { padEntry, undone } from './pad-entry';
import { padMessages } from './pad-messages';
import { PadPlayers } from './pad-players';
import { PadTable } from './pad-table';
import styles from './pad.module.css';

/** Enters a game from a real table with no notation. `onOpen` is given the record of its finished rounds. */
export default function CardPad({ onOpen }: { onOpen: (record: string) => void }) {
  const t = useText(padMessages);
  const entry = useStored(padEntry);
  const [naming, setNaming] = useState(false);
  const named = (next: Entry) => {
    padEntry.set(next);
    setNaming(false);
  };
  return (
    <Page narrow title={t('title')}>
      {entry && !naming ? (
        <Rounds entry={entry} onOpen={onOpen} onPlayers={() => setNaming(true)} />
      ) : (
        <PadPlayers entry={entry} onDone={named} />
      )}
    </Page>
  );
}

function Rounds({
  entry,
  onOpen,
  onPlayers,
}: {
  entry: Entry;
  onOpen: (record: string) => void;
  onPlayers: () => void;
}) {
  const t = useText(padMessages);
  const rounds = enteredRounds(entry);
  const open = rounds.find(({ unplayed }) => unplayed.length > 0);
  const finished = rounds.length - (open ? 1 : 0);
  const enter = (card: Card) => {
    const earlier = entry.rounds.slice(0, -1);
    const last = entry.rounds.slice(-1).map((round) => ({ ...round, cards: [...round.cards, card] }));
    padEntry.set({ ...entry, rounds: [...earlier, ...last] });
  };
  return (
    <div className={styles.pad}>
      <PadTable names={entry.names} rounds={rounds} />
      {open ? <Cards round={open} onPick={enter} /> : rounds.length < ROUNDS.max && <NextRound entry={entry} />}
      <Row>
        {rounds.length > 0 && (
          <Button size="small" icon="back" onClick={() => padEntry.set(undone(entry))}>
            {t('undo')}
          </Button>
        )}
        {finished > 0 && (
          <Button
            size="small"
            variant="primary"
            icon="play"
            onClick={() => onOpen(recordOfEntry(entry, currentLanguage()))}
          >
            {t('replay', { rounds: finished })}
          </Button>
        )}
        <Button size="small" icon="people" onClick={onPlayers}>
          {t('players')}
        </Button>
        <DialogButton icon="trash" label={t('clear')} iconOnly>
          {() => (
            <>
              <p>{t('aboutClear')}</p>
              <Button variant="danger" onClick={() => padEntry.set(null)}>
                {t('confirmClear')}
              </Button>
            </>
          )}
        </DialogButton>
      </Row>
    </div>
  );
}

function NextRound({ entry }: { entry: Entry }) {
  const t = useText(padMessages);
  const cardNames = useCardNames();
  const round = entry.rounds.length + 1;
  const begin = (die: ClassicSuit | null) => padEntry.set({ ...entry, rounds: [...entry.rounds, { die, cards: [] }] });
  if (!hasPapayoo({ seatCount: entry.names.length, eightSeatDeck: entry.eightSeatDeck })) {
    return <Button onClick={() => begin(null)}>{t('nextRound', { round })}</Button>;
  }
  return (
    <fieldset className={styles.dice}>
      <legend>{t('die', { round })}</legend>
      {CLASSIC_SUITS.map((suit) => (
        <button key={suit} type="button" aria-label={cardNames.suit(suit)} onClick={() => begin(suit)}>
          <Die suit={suit} />
          {cardNames.suit(suit)}
        </button>
      ))}
    </fieldset>
  );
}

/** Every card keeps its place, so that a finger learns where it is. */
function Cards({ round, onPick }: { round: EnteredRound; onPick: (card: Card) => void }) {
  const t = useText(padMessages);
  const possible = possibleCards(round);
  return (
    <div className={styles.cards} role="group" aria-label={t('cards')} data-pad>
      {DECK.map((card) => (
        <button
          key={card}
          type="button"
          disabled={!possible.includes(card)}
          data-gone={!round.unplayed.includes(card) || undefined}
          onClick={() => onPick(card)}
        >
          <MiniCard card={card} papayoo={round.papayoo} stacked />
        </button>
      ))}
    </div>
  );
}
