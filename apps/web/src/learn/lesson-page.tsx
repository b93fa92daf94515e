'use client';

import { type Card, hasEnded, seatView, type View } from '@papayoo/engine';
import { useEffect, useMemo, useState } from 'react';
import { Felt, ScoreSheet, type SeatNames } from '../felt';
import { AGAINST_BOTS } from '../home/plan';
import { useSitDown } from '../home/sit-down';
import { useText } from '../language';
import { unlockAudioOnGestures } from '../table/cues';
import { Sheet } from '../table/result';
import { HomeLink, TableScreen } from '../table/screen';
import { SeatedFelt } from '../table/seated-felt';
import { useSituation } from '../table/situation';
import { useCues } from '../table/use-cues';
import { type Move, useMove } from '../table/use-move';
import { usePace } from '../table/use-pace';
import { Button, ErrorNotice, useTitle } from '../ui';
import { answer, beginLesson, readOn, skipToScore } from './lesson';
import styles from './lesson.module.css';
import { messages } from './messages';
import { LEARNER, stepAt, STEPS } from './script';

const OTHERS = ['Léa', 'Hugo', 'Inès'];

export function LessonPage() {
  const t = useText(messages);
  const [attempt, setAttempt] = useState(0);
  useTitle(t('title'));
  useEffect(() => unlockAudioOnGestures(), []);
  return (
    <TableScreen title={t('title')}>
      <LessonTable key={attempt} onRestart={() => setAttempt(attempt + 1)} />
    </TableScreen>
  );
}

function LessonTable({ onRestart }: { onRestart: () => void }) {
  const t = useText(messages);
  const [lesson, setLesson] = useState(beginLesson);
  const [strayedAt, setStrayedAt] = useState<number | null>(null);
  const { seq, swept } = usePace(lesson);
  const frame = lesson.frames[seq - 1] ?? lesson.state;
  const view = useMemo(() => seatView(frame, LEARNER), [frame]);
  const names = [t('you'), ...OTHERS];
  const situation = useSituation(view, LEARNER, names);
  useCues(view, LEARNER);

  const give = (move: Parameters<typeof answer>[1]) => {
    setLesson(answer(lesson, move));
    return Promise.resolve();
  };
  const move = useMove(seatView(lesson.state, LEARNER), view, LEARNER, {
    pass: (pass) => give({ pass }),
    play: (play) => give({ play }),
  });

  const { name, accepts, marks } = stepAt(lesson.step);
  const alone = name === 'alone';
  const reading = !alone && !accepts;
  const caughtUp = seq === lesson.events.length;
  const isStray = (card: Card) => accepts && move.choosable.includes(card) && !accepts.includes(card);
  const press: Move['press'] = (card, how) => {
    setStrayedAt(isStray(card) ? lesson.step : null);
    if (!isStray(card)) move.press(card, how);
  };
  const isLocked = reading || (!alone && !caughtUp);

  const felt = { view, names, mySeat: LEARNER, fitted: true, corner: <HomeLink />, swept: swept && alone };
  if (hasEnded(view)) return <Felt {...felt} overlay={<Outcome {...{ view, names, onRestart }} />} />;

  const done: Record<string, number> = { '--done': lesson.step / STEPS.length };
  const coach = (
    <p className={styles.coach} style={done} role="status">
      {caughtUp || alone ? t(name) : '…'}
    </p>
  );
  const next = reading && (
    <Button
      autoFocus
      variant="gold"
      className={styles.button}
      busy={!caughtUp}
      onClick={() => setLesson(readOn(lesson))}
    >
      {t('next')}
    </Button>
  );
  const skip = alone && !move.touched && !move.chosen && (
    <Button variant="felt" size="small" className={styles.button} onClick={() => setLesson(skipToScore(lesson))}>
      {t('skip')}
    </Button>
  );
  return (
    <SeatedFelt
      felt={{ ...felt, notices: coach }}
      seat={LEARNER}
      move={isLocked ? { ...move, choosable: [], press: () => undefined } : { ...move, press }}
      situation={reading ? '' : strayedAt === lesson.step ? t('stray') : situation}
      advised={caughtUp ? (accepts ?? marks ?? []) : []}
      tool={next || skip}
    />
  );
}

function Outcome({ view, names, onRestart }: { view: View; names: SeatNames; onRestart: () => void }) {
  const t = useText(messages);
  const { sitDown, opening, error } = useSitDown();
  const sheet = <ScoreSheet view={view} names={names} />;
  return (
    <Sheet final title={t(view.winners.includes(LEARNER) ? 'won' : 'over')} lead={t('scored')} sheet={sheet}>
      <Button variant="primary" icon="bot" busy={opening !== null} onClick={() => sitDown(AGAINST_BOTS)}>
        {t('bots')}
      </Button>
      <Button icon="redo" onClick={onRestart}>
        {t('again')}
      </Button>
      <ErrorNotice error={error} />
    </Sheet>
  );
}
