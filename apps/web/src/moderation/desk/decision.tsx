import { useState } from 'react';
import { ApiError, command, dropDrafts, useDraft } from '../../api';
import { DraftWords } from '../cases/drafts';
import type { Ruling } from '../cases/thread';
import {
  type AppealOutcome,
  DecideAppealDocument,
  RuleOnCaseDocument,
  type WholeCaseFragment,
} from '../../generated/graphql';
import { useText } from '../../language';
import { Choice, Form, Notice, useForm } from '../../ui';
import { useDraftedReason } from './answers';
import { blankMeasure, measureFrom, Measures, type TypedMeasure } from './measures';
import { messages } from './messages';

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

export function RulingForm({ of }: { of: WholeCaseFragment }) {
  const t = useText(messages);
  const [measuresDraft, reasonDraft] = [`measures ${of.id}`, `ruling ${of.id}`];
  const [rows, setRows] = useDraft<readonly TypedMeasure[]>(measuresDraft, [blankMeasure(of, 'DISMISS')]);
  const ruling = useDecision(of, async (field, expectedSeq) => {
    const input = { gameId: of.id, expectedSeq, measures: rows.map(measureFrom), reason: field('text') };
    await command(RuleOnCaseDocument, (commandId) => ({ input: { ...input, commandId } }));
    dropDrafts(measuresDraft, reasonDraft);
  });
  const drafted = useDraftedReason(of, rows[0]?.kind === 'DISMISS');
  return (
    <Form action={ruling} submit={t('giveRuling')}>
      <Measures of={of} rows={rows} onChange={setRows} />
      <DraftWords draft={reasonDraft} initial={drafted} label={t('stated')} help={t('statedHelp')} />
    </Form>
  );
}

export function AppealForm({ of, ruling }: { of: WholeCaseFragment; ruling: Ruling }) {
  const t = useText(messages);
  const [outcomeDraft, reasonDraft] = [`outcome ${of.id} ${ruling.seq}`, `decision ${of.id} ${ruling.seq}`];
  const [outcome, setOutcome] = useDraft<AppealOutcome>(outcomeDraft, 'UPHELD');
  const decision = useDecision(of, async (field, expectedSeq) => {
    const input = { gameId: of.id, ruling: ruling.seq, expectedSeq, outcome, reason: field('text') };
    await command(DecideAppealDocument, (commandId) => ({ input: { ...input, commandId } }));
    dropDrafts(outcomeDraft, reasonDraft);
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
      <DraftWords draft={reasonDraft} label={t('stated')} help={t('statedHelp')} />
    </Form>
  );
}
