import { BOT_LEVELS, type BotLevel } from '@papayoo/engine';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { command, ensurePlayer } from '../api';
import { type Game, gamePath } from '../game';
import { StartPracticeDocument } from '../generated/graphql';
import { useText } from '../language';
import { useMoment } from '../studio/moment';
import { frameAt } from '../studio/outline';
import { Choice, Form, Notice, SelectField, useForm } from '../ui';
import { messages } from './messages';

/** Starts a practice game from just after `seq`, offering `seat` first. */
export default function Practice({ game, seq, seat: offered }: { game: Game; seq: number; seat: number }) {
  const t = useText(messages);
  const router = useRouter();
  const { names } = useMoment();
  const [seat, setSeat] = useState(offered);
  const [level, setLevel] = useState<BotLevel>('EXPERT');
  const action = useForm(async () => {
    await ensurePlayer();
    const { practiceGame } = await command(StartPracticeDocument, (commandId) => ({
      input: { gameId: game.id, inviteCode: game.inviteCode, seq, seat, level, commandId },
    }));
    router.push(gamePath(practiceGame.id));
  });

  const { round, seats } = frameAt(game, seq);
  if (round > game.latest.scores.length) return <Notice>{t('notScored')}</Notice>;
  if (seats.every(({ handSize }) => handSize === 0)) return <Notice>{t('noCardsLeft')}</Notice>;
  const levels = BOT_LEVELS.map((value) => ({ value, label: t(value) }));
  return (
    <Form action={action} submit={t('startPractice')}>
      <p>{t('aboutPractice', { round })}</p>
      <SelectField label={t('playAs')} value={seat} onChange={({ target }) => setSeat(Number(target.value))}>
        {names.map((name, index) => (
          <option key={index} value={index + 1}>
            {name}
          </option>
        ))}
      </SelectField>
      <Choice label={t('level')} value={level} options={levels} onChange={setLevel} />
    </Form>
  );
}
