import type { Caller } from '@papayoo/accounts';
import { type Card, legalCards, parseCard, seatAt, sortCards } from '@papayoo/engine';
import type { GameView } from '@papayoo/games';
import { badInput, type Rates, Refused } from '@papayoo/guard';
import type { Database } from '@papayoo/store';

/** The wake-up that someone has answered a question. Its key is the game's id. */
export const QUESTION_ANSWERED = 'question';

/** An écart has thousands of possible answers. */
const ANSWERS_SHOWN = 20;

/** A move in which its seat had a choice. Nothing is stored of it: any such step of a scored round is one. */
export interface Question {
  readonly gameId: string;
  readonly step: number;
  readonly round: number;
  readonly seat: number;
  readonly choices: readonly Card[];
  readonly cardCount: number;
  readonly played: readonly Card[];
}

export interface AnswerCount {
  readonly cards: readonly Card[];
  readonly count: number;
}

/** Null for any other step. A round that is not scored has none, even for the seat itself, since its answers name cards. */
export function questionAt(view: GameView, step: number): Question | null {
  if (step < 2 || step > view.seq) return null;
  const [event, before] = [view.eventAt(step), view.stateAt(step - 1)];
  if (event.type !== 'CardPlayed' && event.type !== 'CardsPassed') return null;
  if (before.round > view.latest.scores.length) return null;
  const { seat } = event;
  const [played, choices] =
    event.type === 'CardPlayed'
      ? [[event.card], legalCards(before, seat)]
      : [sortCards(event.cards ?? []), seatAt(before, seat).hand ?? []];
  const question = { gameId: view.id, step, round: before.round, seat, choices, cardCount: played.length, played };
  return choices.length > played.length ? question : null;
}

const cardsIn = (text: string): Card[] => text.split(' ').flatMap((word) => parseCard(word) ?? []);

export function createQuestions({ prisma, wakeups }: Database, rates: Rates) {
  return {
    /** A person's first answer stands, since they are shown the others as soon as they have given it. */
    async answer(view: GameView, caller: Caller, step: number, cards: readonly Card[]): Promise<Question> {
      const question = questionAt(view, step);
      if (!question) {
        const message = 'That step is no question. Name an écart, or a card that was not forced, of a scored round.';
        throw new Refused('NOT_FOUND', message, { reason: 'NOT_A_QUESTION' });
      }
      const { choices, cardCount, gameId } = question;
      const chosen = choices.filter((card) => cards.includes(card));
      if (cards.length !== cardCount || chosen.length !== cardCount)
        throw badInput('cards', `cards must be ${cardCount} of ${choices.join(' ')}.`);
      await rates.take('answers', caller.id);
      const data = [{ gameId, step, playerId: caller.id, cards: sortCards(chosen).join(' ') }];
      const { count } = await prisma.questionAnswer.createMany({ data, skipDuplicates: true });
      if (count > 0) wakeups.send(QUESTION_ANSWERED, gameId);
      return question;
    },

    async answerOf({ gameId, step }: Question, playerId: string): Promise<Card[] | null> {
      const row = await prisma.questionAnswer.findFirst({ where: { gameId, step, playerId } });
      return row && cardsIn(row.cards);
    },

    countAnswers: ({ gameId, step }: Question) => prisma.questionAnswer.count({ where: { gameId, step } }),

    /** The commonest first. It never says who gave one. */
    async commonAnswers({ gameId, step }: Question): Promise<AnswerCount[]> {
      const rows = await prisma.$queryRaw<{ cards: string; count: number }[]>`
        SELECT cards, count(*)::int AS count FROM question_answers WHERE game_id = ${gameId} AND step = ${step}
        GROUP BY cards ORDER BY count DESC, cards COLLATE "C" LIMIT ${ANSWERS_SHOWN}`;
      return rows.map(({ cards, count }) => ({ cards: cardsIn(cards), count }));
    },
  };
}
