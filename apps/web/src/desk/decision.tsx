import { useState } from 'react';
import { ApiError, command } from '../api';
import { people } from '../cases/seat-picker';
import type { Ruling } from '../cases/thread';
import {
  type AppealOutcome,
  DecideAppealDocument,
  type MeasureInput,
  type MeasureKind,
  RuleOnCaseDocument,
  type WholeCaseFragment,
} from '../generated/graphql';
import { useText } from '../language';
import {
  Button,
  Choice,
  Form,
  IconButton,
  Notice,
  SelectField,
  TextArea,
  TextField,
  useForm,
  usePlayerName,
} from '../ui';
import styles from './desk.module.css';
import { messages } from './messages';

const KINDS: readonly MeasureKind[] = ['DISMISS', 'WARN', 'ADJUST', 'VOID', 'SUSPEND'];
const OUTCOMES: readonly AppealOutcome[] = ['UPHELD', 'REVERSED', 'REHEARD'];

type Field = (name: string) => string;

/** A decision rests on the case as it stood when its form opened. If a party has written since, it is refused once. */
function useDecision(of: WholeCaseFragment, decide: (field: Field, expectedSeq: number) => Promise<unknown>) {
  const [expectedSeq, setExpectedSeq] = useState(of.lastSeq);
  return useForm((field) =>
    decide(field, expectedSeq).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === 'STALE') setExpectedSeq(of.lastSeq);
      throw error;
    }),
  );
}

function measureFrom(kind: MeasureKind, field: Field): MeasureInput {
  if (kind === 'DISMISS' || kind === 'VOID') return { kind };
  const seat = Number(field('seat'));
  if (kind === 'WARN') return { kind, seat };
  return kind === 'ADJUST'
    ? { kind, seat, points: Number(field('points')) }
    : { kind, seat, hours: 24 * Number(field('days')) };
}

export function RulingForm({ of }: { of: WholeCaseFragment }) {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const [rows, setRows] = useState<{ id: number; kind: MeasureKind }[]>([{ id: 0, kind: 'DISMISS' }]);
  const ruling = useDecision(of, (field, expectedSeq) => {
    const measures = rows.map(({ id, kind }) => measureFrom(kind, (name) => field(`${name}${id}`)));
    const input = { gameId: of.id, expectedSeq, measures, reason: field('reason') };
    return command(RuleOnCaseDocument, (commandId) => ({ input: { ...input, commandId } }));
  });
  const possible = KINDS.filter((kind) => {
    if (kind === 'DISMISS') return rows.length === 1;
    return kind === 'VOID' || kind === 'ADJUST' ? of.table?.status === 'FINISHED' : people(of.seats).length > 0;
  });
  const accused = of.entries.findLast(({ complaint }) => complaint)?.complaint?.accusedSeats[0];
  const setKind = (id: number, value: string) =>
    setRows(rows.map((row) => (row.id === id ? { id, kind: KINDS.find((kind) => kind === value) ?? row.kind } : row)));

  return (
    <Form action={ruling} submit={t('giveRuling')}>
      {rows.map(({ id, kind }) => (
        <div key={id} className={styles.measure}>
          <SelectField label={t('measure')} value={kind} onChange={({ target }) => setKind(id, target.value)}>
            {possible.map((each) => (
              <option key={each} value={each}>
                {t(each)}
              </option>
            ))}
          </SelectField>
          {kind !== 'DISMISS' && kind !== 'VOID' && (
            <SelectField label={t('who')} name={`seat${id}`} defaultValue={accused}>
              {(kind === 'ADJUST' ? of.seats : people(of.seats)).map(({ seat, player }) => (
                <option key={seat} value={seat}>
                  {seat}. {nameOf(player)}
                </option>
              ))}
            </SelectField>
          )}
          {kind === 'ADJUST' && <TextField label={t('points')} name={`points${id}`} type="number" required />}
          {kind === 'SUSPEND' && (
            <TextField
              label={t('days')}
              name={`days${id}`}
              type="number"
              min={1}
              max={3650}
              defaultValue={7}
              required
            />
          )}
          {rows.length > 1 && (
            <IconButton
              icon="trash"
              label={t('removeMeasure')}
              onClick={() => setRows(rows.filter((row) => row.id !== id))}
            />
          )}
        </div>
      ))}
      {rows[0]?.kind !== 'DISMISS' && (
        <div>
          <Button
            size="small"
            icon="plus"
            onClick={() => setRows([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, kind: possible.at(-1) ?? 'WARN' }])}
          >
            {t('addMeasure')}
          </Button>
        </div>
      )}
      <StatedReason />
    </Form>
  );
}

export function AppealForm({ of, ruling }: { of: WholeCaseFragment; ruling: Ruling }) {
  const t = useText(messages);
  const [outcome, setOutcome] = useState<AppealOutcome>('UPHELD');
  const decision = useDecision(of, (field, expectedSeq) => {
    const input = { gameId: of.id, ruling: ruling.seq, expectedSeq, outcome, reason: field('reason') };
    return command(DecideAppealDocument, (commandId) => ({ input: { ...input, commandId } }));
  });
  return (
    <Form action={decision} submit={t('giveDecision')}>
      {ruling.wouldReconsider && <Notice tone="warning">{t('reconsider')}</Notice>}
      <Choice
        label={t('outcome')}
        value={outcome}
        onChange={setOutcome}
        options={OUTCOMES.map((value) => ({ value, label: t(value) }))}
      />
      <StatedReason />
    </Form>
  );
}

function StatedReason() {
  const t = useText(messages);
  return <TextArea label={t('stated')} hint={t('statedHint')} name="reason" required maxLength={4000} />;
}
