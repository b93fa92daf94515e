import { BOT_LEVELS, type BotLevel, hasPapayoo } from '@papayoo/engine';
import { useState } from 'react';
import type { Game } from '../game';
import { useText } from '../language';
import { useMoment } from './moment';
import { frameAt } from './outline';
import { Choice, Form, Notice, SelectField } from '../ui';
import { practiceMessages } from './practice-messages';
import { useStartPractice } from './use-practice';

/** Starts a practice game from just after `seq`, offering `seat` first. */
export default function Practice({ game, seq, seat: offered }: { game: Game; seq: number; seat: number }) {
  const t = useText(practiceMessages);
  const { names } = useMoment();
  const [seat, setSeat] = useState(offered);
  const [level, setLevel] = useState<BotLevel>('EXPERT');
  const start = useStartPractice();

  const { round, seats, papayoo, setup } = frameAt(game, seq);
  if (round > game.latest.scores.length) return <Notice>{t('notScored')}</Notice>;
  if (seats.every(({ handSize }) => handSize === 0)) return <Notice>{t('noCardsLeft')}</Notice>;
  const levels = BOT_LEVELS.map((value) => ({ value, label: t(value) }));
  return (
    <Form action={{ ...start, run: () => start.run(game, seq, seat, level) }} submit={t('start')}>
      <p>{t('about', { round })}</p>
      {papayoo === null && hasPapayoo(setup) && <Notice>{t('newRoll')}</Notice>}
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
