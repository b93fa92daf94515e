import { isPerson } from '@papayoo/engine';
import { useState } from 'react';
import { command, dropDrafts } from '../../api';
import type { Game } from '../../game';
import { type ComplaintReason, DisputeGameDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Form, SelectField, useForm } from '../../ui';
import { DISPUTE_REASONS } from './case';
import { DraftWords } from './drafts';
import { Filed } from './filed';
import { messages } from './messages';
import { SeatPicker } from './seat-picker';

export default function DisputeForm({ game, step: stepNow }: { game: Game; step: number }) {
  const t = useText(messages);
  // A live game moves on while the complaint is being written.
  const [step] = useState(stepNow);
  const [accusedSeats, setAccused] = useState<number[]>([]);
  const draft = `dispute ${game.id}`;
  const filing = useForm((field) => {
    const input = {
      gameId: game.id,
      step,
      accusedSeats,
      reason: field('reason') as ComplaintReason,
      text: field('text'),
    };
    return command(DisputeGameDocument, (commandId) => ({ input: { ...input, commandId } })).then(() =>
      dropDrafts(draft),
    );
  });
  const others = game.latest.seats
    .filter((seat) => isPerson(seat) && seat.number !== game.mySeat)
    .map(({ number, playerId }) => ({
      seat: number,
      player: game.players.get(playerId ?? '') ?? { id: '', name: '' },
    }));

  if (filing.done) return <Filed caseId={game.id} />;
  return (
    <Form action={filing} submit={t('file')}>
      <SelectField label={t('reason')} name="reason">
        {DISPUTE_REASONS.map((reason) => (
          <option key={reason} value={reason}>
            {t(reason)}
          </option>
        ))}
      </SelectField>
      <SeatPicker label={t('accused')} seats={others} picked={accusedSeats} onChange={setAccused} />
      <DraftWords draft={draft} label={t('words')} help={t('wordsHelp', { step })} />
    </Form>
  );
}
