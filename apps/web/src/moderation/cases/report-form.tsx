import { useState } from 'react';
import { command, dropDrafts } from '../../api';
import { ReportDocument, type ReportInput } from '../../generated/graphql';
import { useText } from '../../language';
import { Form, useForm } from '../../ui';
import { DraftWords } from './drafts';
import { Filed } from './filed';
import { messages } from './messages';

export function ReportForm({ about }: { about: Omit<ReportInput, 'text' | 'commandId'> }) {
  const t = useText(messages);
  const [caseId, setCaseId] = useState<string | null>(null);
  const draft = `report ${about.playerId ?? about.gameId ?? ''}`;
  const filing = useForm(async (field) => {
    const input = { ...about, text: field('text') };
    setCaseId((await command(ReportDocument, (commandId) => ({ input: { ...input, commandId } }))).report.id);
    dropDrafts(draft);
  });
  if (caseId !== null) return <Filed caseId={caseId} />;
  return (
    <Form action={filing} submit={t('file')}>
      <DraftWords draft={draft} label={t('reason')} help={t('reportHelp')} />
    </Form>
  );
}
