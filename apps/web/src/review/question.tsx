import { type Card, legalCards, seatView } from '@papayoo/engine';
import { useState } from 'react';
import { invalidate, request, useAction } from '../api';
import { useCardNames } from '../cards';
import { nameAt, seatNames } from '../felt';
import type { Game } from '../game';
import { AnswerMistakeDocument, MyMistakesDocument } from '../generated/graphql';
import { useText } from '../language';
import { frameAt } from '../studio/outline';
import { SentenceText } from '../studio/sentence-text';
import { useStartPractice } from '../studio/use-practice';
import { Button, ErrorNotice, Row } from '../ui';
import { lessonMessages } from './lesson-messages';
import styles from './lesson.module.css';
import { FAULT_POINTS, type Move } from './move';
import { HandRow, StillOut, TrickRow } from './situation';
import { useReasonSentence } from './verdict';

interface QuestionProps {
  game: Game;
  move: Move;
  isLast: boolean;
  onNext: () => void;
}

/** A mistake as a one-card question, from what its seat knew. Each try is marked at once, from the review's figures. */
export function Question({ game, move, isLast, onNext }: QuestionProps) {
  const t = useText(lessonMessages);
  const { short } = useCardNames();
  const why = useReasonSentence(move);
  const [tried, setTried] = useState<readonly Card[]>([]);
  const [gaveUp, setGaveUp] = useState(false);
  const { seq, seat, played, alternatives } = move;
  const practice = useStartPractice();
  const keep = useAction(async (card: Card) => {
    await request(AnswerMistakeDocument, { gameId: game.id, seq, card });
    invalidate(MyMistakesDocument);
  });

  const view = seatView(frameAt(game, seq - 1), seat);
  const names = seatNames(view, game.players);
  const priceOf = (card: Card) => alternatives.find(({ cards }) => cards.includes(card)) ?? played;
  const isRight = (card: Card) => priceOf(card).loss < FAULT_POINTS;
  const [best] = alternatives[0]?.cards ?? [];
  const settled = gaveUp || tried.some(isRight);

  function pick(card: Card) {
    setTried([...tried, card]);
    if (!settled && isRight(card) && seat === game.mySeat) keep.run(card);
  }

  function feedback(): string {
    const card = tried.at(-1);
    const facts = { best: best ? short(best) : '', card: card ? short(card) : '' };
    if (gaveUp) return `${t('answer', facts)} ${why}`;
    if (!card) return t('question', { name: nameAt(names, seat), played: played.cards.map(short).join(' ') });
    const { loss, lossError } = priceOf(card);
    if (isRight(card)) return `${t(loss === 0 ? 'right' : 'nearlyBest', facts)} ${why}`;
    if (played.cards.includes(card)) return t('same');
    return t(loss > 2 * lossError ? 'wrong' : 'unsure', { ...facts, points: Math.round(loss) });
  }

  function markOf(card: Card) {
    if (gaveUp && card === best) return 'right';
    return tried.includes(card) ? (isRight(card) ? 'right' : 'wrong') : undefined;
  }

  return (
    <>
      <TrickRow {...{ view, seat, names }} />
      <p className={styles.feedback} role="status" data-settled={settled || undefined}>
        <SentenceText sentence={feedback()} papayoo={view.papayoo} />
      </p>
      <HandRow {...{ view, seat, names }} choosing={{ playable: legalCards(view, seat), markOf, onPick: pick }} />
      <StillOut view={view} seat={seat} />
      <ErrorNotice error={practice.error ?? keep.error} />
      <Row>
        {/* One button for both, so that the keyboard's focus stays on it. */}
        <Button
          size="small"
          variant={settled ? 'primary' : 'secondary'}
          onClick={settled ? onNext : () => setGaveUp(true)}
        >
          {t(settled ? (isLast ? 'done' : 'next') : 'giveUp')}
        </Button>
        <Button
          size="small"
          icon="play"
          busy={practice.pending}
          onClick={() => practice.run(game, seq - 1, seat, 'EXPERT')}
        >
          {t('playOn')}
        </Button>
      </Row>
    </>
  );
}
