'use client';

import { type Card, sortCards, viewEvent, viewState } from '@papayoo/engine';
import { useSearchParams } from 'next/navigation';
import { useEffect, useMemo, useState } from 'react';
import { ApiError, command, ensurePlayer, request, useAction, useQuery } from '../../api';
import { MiniCard } from '../../cards';
import { nameAt, seatNames } from '../../felt';
import { addressOf, type Game, useGame } from '../../game';
import { AnswerQuestionDocument, AskedQuestionDocument, type AskedQuestionQuery } from '../../generated/graphql';
import { ReviewQuestionDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { frameAt, type ReplayedGame } from '../../studio/outline';
import { parsePlace, type Place } from '../../studio/place';
import { Replay } from '../../studio/replay';
import { Button, ErrorNotice, Loading, Notice, Page, useRouteId, useTitle } from '../../ui';
import { Outcome } from './outcome';
import { questionMessages } from './question-messages';
import styles from './question.module.css';

type Asked = NonNullable<NonNullable<AskedQuestionQuery['game']>['question']>;

export function QuestionPage() {
  const t = useText(questionMessages);
  const { game, missing, error, retry } = useGame(useRouteId());
  const { step } = parsePlace(useSearchParams().toString());
  const asked = useQuery(AskedQuestionDocument, game && step !== null ? { ...addressOf(game), step } : null);
  // Answering makes a guest of a visitor, and all is then read again. The question stays on the screen meanwhile.
  const [kept, keep] = useState<{ game: Game; question: Asked } | null>(null);
  const question = asked.data?.game?.question;
  if (game && question && (kept?.game !== game || kept.question !== question)) keep({ game, question });

  const isGone = missing || step === null || question === null;
  if (kept && !isGone && kept.question.step === step) return <Question key={`${kept.game.id} ${step}`} {...kept} />;
  if (!isGone && !error && !asked.error) return <Loading />;
  return (
    <Page narrow title={t('title')}>
      {isGone && <Notice>{t(missing ? 'missing' : 'none')}</Notice>}
      <ErrorNotice error={error ?? asked.error} onRetry={error ? retry : asked.refresh} />
    </Page>
  );
}

/** The game as far as `last`, with only the cards that this seat knew. The viewer is given nothing else to draw. */
function knownTo(game: Game, { seat, round }: Asked, last: number): ReplayedGame {
  const sight = { seat, openRounds: round - 1 };
  return {
    players: game.players,
    events: game.events.slice(0, last).map((event) => event && viewEvent(event, sight)),
    frames: game.frames.slice(0, last).map((frame) => viewState(frame, sight)),
  };
}

function Question({ game, question }: { game: Game; question: Asked }) {
  const t = useText(questionMessages);
  const { step, round, seat, choices, cardCount } = question;
  const { id: gameId, inviteCode } = game;
  const [chosen, setChosen] = useState<readonly Card[]>([]);
  const [given, setGiven] = useState<readonly Card[] | null>(null);
  const [place, setPlace] = useState<Place>({ step: null, seat, panel: null });
  const mine = question.myAnswer ?? given;
  const last = mine ? step : step - 1;
  const known = useMemo(() => knownTo(game, question, last), [game, question, last]);
  const name = nameAt(seatNames(frameAt(known, known.frames.length), game.players), seat);
  useTitle(t('title'));

  // Begun now, so that it is ready by the answer. If it is refused, the outcome asks again and says why.
  useEffect(() => {
    request(ReviewQuestionDocument, { gameId, inviteCode, round, seat }).catch(() => null);
  }, [gameId, inviteCode, round, seat]);

  const answer = useAction(async () => {
    let cards = sortCards(chosen);
    try {
      await ensurePlayer();
      cards =
        (await command(AnswerQuestionDocument, () => ({ gameId, inviteCode, step, cards }))).answerQuestion.myAnswer ??
        cards;
    } catch (error) {
      // Someone who may look but not take part is still shown the outcome, without being counted.
      if (!(error instanceof ApiError && error.code === 'FORBIDDEN')) throw error;
    }
    setGiven(cards);
    setPlace({ ...place, step: null });
  });

  function toggle(card: Card | null): void {
    if (card === null || !choices.includes(card)) return;
    setChosen(chosen.includes(card) ? chosen.filter((other) => other !== card) : [...chosen, card].slice(-cardCount));
  }

  const asking = (
    <div className={styles.question} role="group" aria-label={t('title')} data-tall>
      <p>{t('choose', { name, count: cardCount })}</p>
      <div className={styles.choices}>
        {choices.map((card) => (
          <button key={card} type="button" aria-pressed={chosen.includes(card)} onClick={() => toggle(card)}>
            <MiniCard card={card} papayoo={known.frames.at(-1)?.papayoo} />
          </button>
        ))}
        <Button
          variant="primary"
          size="small"
          disabled={chosen.length < cardCount}
          busy={answer.pending}
          onClick={() => answer.run()}
        >
          {t('answer')}
        </Button>
      </div>
      <ErrorNotice error={answer.error} />
    </div>
  );
  return (
    <Replay
      game={known}
      place={{ ...place, step: place.step ?? last }}
      onMove={(change) => setPlace({ ...place, ...change, seat })}
      title={t('title')}
      fixedSeat
      pointer={mine ? undefined : { step: last, cards: chosen, seat: null }}
      onPick={mine ? undefined : ({ card }) => toggle(card)}
      bar={mine ? <Outcome {...{ game, step, round, seat, name, mine }} /> : asking}
    />
  );
}
