import { EIGHT_SEAT_DECKS } from '@papayoo/engine';
import { TEXT_LIMITS } from '@papayoo/guard/limits';
import type { Entry } from '@papayoo/record';
import { askToKeepStorage, useDeviceDraft } from '../api';
import { SEAT_COUNTS } from '../game/seat-counts';
import { useText } from '../language';
import { Button, Choice, Panel, Row, SelectField, TextField } from '../ui';
import { padMessages } from './pad-messages';
import styles from './pad.module.css';

const BLANK: Entry = { names: ['', '', '', ''], eightSeatDeck: 'WITHOUT_ONES', firstDealer: 1, rounds: [] };

/** Who plays, and who deals. Once a round has begun, the size of the table is settled. */
export function PadPlayers({ entry: given, onDone }: { entry: Entry | null; onDone: (entry: Entry) => void }) {
  const t = useText(padMessages);
  const [typed, setEntry] = useDeviceDraft<Entry | null>('card pad players', null);
  // The rounds are always the pad's own. What was typed for a table of another size no longer fits them.
  const fits = typed && (!given?.rounds.length || typed.names.length === given.names.length);
  const entry = fits ? { ...typed, rounds: given?.rounds ?? [] } : (given ?? BLANK);
  const { names, firstDealer, eightSeatDeck, rounds } = entry;
  const change = (changes: Partial<Entry>) => setEntry({ ...entry, ...changes, rounds: [] });
  const shown = names.map((name, index) => name.replace(/\p{Cc}/gu, ' ').trim() || t('name', { seat: index + 1 }));
  const resize = (length: number) =>
    change({
      names: Array.from({ length }, (_, index) => names[index] ?? ''),
      firstDealer: Math.min(firstDealer, length),
    });
  function done() {
    askToKeepStorage();
    onDone({ ...entry, names: shown });
    setEntry(null);
  }
  return (
    <Panel>
      <p>{t('about')}</p>
      {rounds.length === 0 && (
        <Choice
          label={t('seats')}
          help={t('order')}
          value={names.length}
          options={SEAT_COUNTS.map((value) => ({ value, label: value }))}
          onChange={resize}
        />
      )}
      <div className={styles.names}>
        {names.map((name, index) => (
          <TextField
            key={index}
            label={t('name', { seat: index + 1 })}
            value={name}
            maxLength={TEXT_LIMITS.name}
            autoComplete="off"
            onChange={({ target }) => change({ names: names.with(index, target.value) })}
          />
        ))}
      </div>
      <SelectField
        label={t('dealer')}
        value={firstDealer}
        onChange={({ target }) => change({ firstDealer: Number(target.value) })}
      >
        {shown.map((name, index) => (
          <option key={index} value={index + 1}>
            {name}
          </option>
        ))}
      </SelectField>
      {names.length === 8 && rounds.length === 0 && (
        <Choice
          label={t('removed')}
          value={eightSeatDeck}
          options={EIGHT_SEAT_DECKS.map((value) => ({ value, label: t(value) }))}
          onChange={(deck) => change({ eightSeatDeck: deck })}
        />
      )}
      <Row>
        <Button variant="primary" onClick={done}>
          {t(rounds.length === 0 ? 'start' : 'back')}
        </Button>
      </Row>
    </Panel>
  );
}
