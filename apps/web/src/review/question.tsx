import { type Card, hasPapayoo, legalCards, seatView } from '@papayoo/engine';
import { useState } from 'react';
import { request, useAction } from '../api';
import { useCardNames } from '../cards';
import { nameAt, seatNames } from '../felt';
import type { Game } from '../game';
import { AnswerMistakeDocument } from '../generated/graphql';
import { useText } from '../language';
import { frameAt } from '../studio/outline';
import { SentenceText } from '../studio/sentence-text';
import { useStartPractice } from '../studio/use-practice';
import { Button, ErrorNotice, Row } from '../ui';
import { EcartChoices } from './ecart-choices';
import { lessonMessages } from './lesson-messages';
import styles from './lesson.module.css';
import { type Choice, FAULT_POINTS, type Move } from './move';
import { HandRow, StillOut, TrickRow } from './situation';
import { useReasonSentence } from './verdict';

interface QuestionProps {
  game: Game;
  move: Move;
  isLast: boolean;
  onNext: () => void;
}

/** A mistake as a question, from what its seat knew. Each try is marked at once, from the review's figures. */
export function Question({ game, move, isLast, onNext }: QuestionProps) {
  const t = useText(lessonMessages);
  const { short } = useCardNames();
  const why = useReasonSentence();
  const [tried, setTried] = useState<readonly Choice[]>([]);
  const [gaveUp, setGaveUp] = useState(false);
  const { seq, seat, played, alternatives } = move;
  const practice = useStartPractice();
  const keep = useAction(({ cards }: Choice) => request(AnswerMistakeDocument, { gameId: game.id, seq, cards }));

  const view = seatView(frameAt(game, seq - 1), seat);
  const names = seatNames(view, game.players);
  const kind = move.trick === null ? 'ecart' : 'card';
  const choiceOf = (card: Card) => alternatives.find(({ cards }) => cards.includes(card));
  const isRight = ({ loss }: Choice) => loss < FAULT_POINTS;
  const [best] = alternatives;
  const settled = gaveUp || tried.some(isRight);

  function pick(choice: Choice | undefined) {
    if (!choice) return;
    setTried([...tried, choice]);
    if (!settled && isRight(choice) && seat === game.mySeat) keep.run(choice);
  }

  function feedback(): string {
    const choice = tried.at(-1);
    const named = (some?: Pick<Choice, 'cards'>) => some?.cards.map(short).join(' ') ?? '';
    const facts = { kind, best: named(best), card: named(choice) };
    if (gaveUp) return `${t('answer', facts)} ${why(move.reason)}`;
    if (!choice) return t('question', { kind, name: nameAt(names, seat), played: named(played) });
    if (facts.card === facts.best) return `${t('right', facts)} ${why(move.reason)}`;
    // Another right answer may be right for another reason, so it is given its own or none.
    if (isRight(choice)) return `${t('nearlyBest', facts)} ${why(choice.reason)}`;
    if (facts.card === named(played)) return t('same', facts);
    return t(choice.loss > 2 * choice.lossError ? 'wrong' : 'unsure', { ...facts, points: Math.round(choice.loss) });
  }

  function markOf(choice: Choice | undefined) {
    if (!choice) return undefined;
    if (gaveUp && choice === best) return 'right';
    const isTried = tried.some(({ cards }) => cards.join() === choice.cards.join());
    return isTried ? (isRight(choice) ? 'right' : 'wrong') : undefined;
  }

  const choosing = {
    playable: legalCards(view, seat),
    markOf: (card: Card) => markOf(choiceOf(card)),
    onPick: (card: Card) => pick(choiceOf(card)),
  };

  return (
    <>
      {kind === 'card' && <TrickRow {...{ view, seat, names }} />}
      <p className={styles.feedback} role="status" data-settled={settled || undefined}>
        <SentenceText sentence={feedback()} papayoo={view.papayoo} />
      </p>
      <HandRow {...{ view, seat, names }} choosing={kind === 'card' ? choosing : undefined} />
      {kind === 'card' ? (
        <StillOut view={view} seat={seat} />
      ) : (
        <EcartChoices ecarts={alternatives} markOf={markOf} onPick={pick} />
      )}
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
      {kind === 'ecart' && hasPapayoo(view.setup) && <small className="muted">{t('newRoll')}</small>}
    </>
  );
}
