import { isPerson } from '@papayoo/engine';
import { useState } from 'react';
import { command } from '../api';
import type { Game } from '../game';
import { type ComplaintReason, DisputeGameDocument } from '../generated/graphql';
import { useText } from '../language';
import { ButtonLink, Form, Notice, SelectField, TextArea, useForm } from '../ui';
import { casePath, REASONS } from './case';
import { messages } from './messages';
import { SeatPicker } from './seat-picker';

export default function DisputeForm({ game, step: stepNow }: { game: Game; step: number }) {
  const t = useText(messages);
  // A live game moves on while the complaint is being written.
  const [step] = useState(stepNow);
  const [accusedSeats, setAccused] = useState<number[]>([]);
  const filing = useForm((field) => {
    const input = {
      gameId: game.id,
      step,
      accusedSeats,
      reason: field('reason') as ComplaintReason,
      text: field('text'),
    };
    return command(DisputeGameDocument, (commandId) => ({ input: { ...input, commandId } }));
  });
  const others = game.latest.seats
    .filter((seat) => isPerson(seat) && seat.number !== game.mySeat)
    .map(({ number, playerId }) => ({
      seat: number,
      player: { id: playerId ?? '', name: game.players.get(playerId ?? '')?.name ?? '' },
    }));

  if (filing.done) {
    const follow = (
      <ButtonLink href={casePath(game.id)} size="small">
        {t('follow')}
      </ButtonLink>
    );
    return (
      <Notice tone="good" action={follow}>
        {t('filed')}
      </Notice>
    );
  }
  return (
    <Form action={filing} submit={t('file')}>
      <SelectField label={t('reason')} name="reason">
        {REASONS.map((reason) => (
          <option key={reason} value={reason}>
            {t(reason)}
          </option>
        ))}
      </SelectField>
      <SeatPicker label={t('accused')} seats={others} picked={accusedSeats} onChange={setAccused} />
      <TextArea label={t('words')} hint={t('wordsHint', { step })} name="text" required maxLength={4000} />
    </Form>
  );
}
