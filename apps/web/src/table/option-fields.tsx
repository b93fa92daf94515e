import {
  BOT_LEVELS,
  EIGHT_SEAT_DECKS,
  END_AT_POINTS,
  handSizeFor,
  passCountFor,
  PASSINGS,
  ROUNDS,
  TURN_SECONDS,
  VISIBILITIES,
} from '@papayoo/engine';
import { useText } from '../language';
import { Checkbox, Choice, TextField } from '../ui';
import styles from './options.module.css';
import { allows, botCount, clockOf, CLOCKS, type TableForm } from './option-form';
import { messages } from './option-messages';
import { PaceChoice } from './pace-choice';
import { SEAT_COUNTS } from '../game/seat-counts';

interface FieldsProps {
  readonly form: TableForm;
  readonly change: (changes: Partial<TableForm>) => void;
  /** Given for a table that is already open, which seats its own bots and may start with fewer players. */
  readonly room?: { readonly taken: number; readonly fixed: readonly string[] };
}

const numbered = (values: readonly number[]) => values.map((value) => ({ value, label: value }));

function useOptions() {
  const t = useText(messages);
  return <Key extends keyof typeof messages.en>(keys: readonly Key[]) =>
    keys.map((value) => ({ value, label: t(value) }));
}

const RANGES = { rounds: ROUNDS, endAtPoints: END_AT_POINTS, turnSeconds: TURN_SECONDS };

function NumberField({ name, form, change }: FieldsProps & { name: keyof typeof RANGES }) {
  const t = useText(messages);
  return (
    <TextField
      type="number"
      inputMode="numeric"
      required
      {...RANGES[name]}
      className={styles.number}
      label={t(name)}
      help={t('range', RANGES[name])}
      value={form[name]}
      onChange={({ target }) => change({ [name]: target.value })}
    />
  );
}

export function PeopleFields({ form, change, room }: FieldsProps) {
  const t = useText(messages);
  const options = useOptions();
  const bots = botCount(form);
  return (
    <>
      <Choice
        label={t('seats')}
        help={t('seatsHelp', { hand: handSizeFor(form.seatCount) })}
        options={numbered(SEAT_COUNTS.filter((count) => count > (room?.taken ?? 0)))}
        value={form.seatCount}
        onChange={(seatCount) => change({ seatCount })}
      />
      {!room && (
        <Choice
          label={t('bots')}
          help={t('botsHelp', { free: form.seatCount - 1 - bots })}
          options={numbered(Array.from({ length: form.seatCount }, (_, count) => count))}
          value={bots}
          onChange={(count) => change({ bots: count })}
        />
      )}
      {bots > 0 && (
        <Choice
          label={t('level')}
          options={options(BOT_LEVELS)}
          value={form.level}
          onChange={(level) => change({ level })}
        />
      )}
      <Choice
        disabled={room?.fixed.includes('visibility')}
        label={t('visibility')}
        help={t(`${form.visibility}Help`)}
        options={options(VISIBILITIES.filter((each) => allows(form, 'visibility', each)))}
        value={form.visibility}
        onChange={(visibility) => change({ visibility })}
      />
      <Checkbox
        label={t('takesPrograms')}
        checked={form.takesPrograms}
        disabled={room?.fixed.includes('takesPrograms')}
        onChange={({ target }) => change({ takesPrograms: target.checked })}
      />
    </>
  );
}

export function GameFields({ form, change, room }: FieldsProps) {
  const t = useText(messages);
  const options = useOptions();
  const { deals, seatCount } = form;
  const clock = clockOf(form);
  const stakes = form.rated ? 'rated' : 'casual';
  return (
    <>
      <Choice
        disabled={room?.fixed.includes('rated')}
        label={t('stakes')}
        help={t(`${stakes}Help`)}
        options={options(['casual', 'rated'])}
        value={stakes}
        onChange={(chosen) => change({ rated: chosen === 'rated' })}
      />
      {allows(form, 'toScore', true) && (
        <div className={styles.pair}>
          <Choice
            label={t('ending')}
            help={form.toScore && t('toScoreHelp', { rounds: ROUNDS.max })}
            options={options(['byRounds', 'toScore'])}
            value={form.toScore ? 'toScore' : 'byRounds'}
            onChange={(chosen) => change({ toScore: chosen === 'toScore' })}
          />
          {form.toScore && <NumberField name="endAtPoints" form={form} change={change} />}
        </div>
      )}
      {!form.toScore && (
        <div className={styles.pair}>
          {!room && (
            <Choice
              label={t('length')}
              help={deals !== null && t('timesHelp', { times: deals, rounds: deals * seatCount })}
              options={[null, 1, 2, 3].map((times) => ({
                value: times,
                label: times ? t('times', { times }) : t('byNumber'),
              }))}
              value={deals}
              onChange={(times) => change({ deals: times })}
            />
          )}
          {deals === null && <NumberField name="rounds" form={form} change={change} />}
        </div>
      )}
      <Choice
        label={t('passing')}
        help={t(`${form.passing}Help`, { count: passCountFor(seatCount) })}
        options={options(PASSINGS.filter((each) => allows(form, 'passing', each)))}
        value={form.passing}
        onChange={(passing) => change({ passing })}
      />
      {seatCount === 8 && allows(form, 'eightSeatDeck', 'WITHOUT_SEVENS') && (
        <Choice
          label={t('deck')}
          help={t(`${form.eightSeatDeck}Help`)}
          options={options(EIGHT_SEAT_DECKS)}
          value={form.eightSeatDeck}
          onChange={(eightSeatDeck) => change({ eightSeatDeck })}
        />
      )}
      <div className={styles.pair}>
        <Choice
          label={t('clock')}
          help={t(`${clock}Help`)}
          options={options(CLOCKS.filter((each) => allows(form, 'clock', each)))}
          value={clock}
          onChange={(chosen) => change({ clock: chosen })}
        />
        {clock === 'on' && <NumberField name="turnSeconds" form={form} change={change} />}
      </div>
      {clock === 'slow' && (
        <PaceChoice seconds={form.slowSeconds} onChange={(slowSeconds) => change({ slowSeconds })} />
      )}
    </>
  );
}
