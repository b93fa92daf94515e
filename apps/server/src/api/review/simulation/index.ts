import {
  mostly,
  needed,
  type Part,
  personWith,
  playersOf,
  remembered,
  seatIn,
  type Sim,
  tablesThatAre,
} from '../../../simulation';

interface Mistake {
  readonly gameId: string;
  readonly move: { readonly seq: number; readonly best: { readonly cards: readonly string[] } };
}

/** Those who have had a game reviewed. */
const learners = remembered<string[]>('learners', () => []);

async function requestReview(sim: Sim): Promise<void> {
  // A review costs a search for each card of each seat, so it is asked of the smallest tables.
  const game = sim.draw.pick(tablesThatAre(sim, 'FINISHED').filter(({ seatCount }) => seatCount === 3));
  const player = mostly(sim, playersOf(sim, game));
  const firstSeat = seatIn(game, player.id)?.number;
  needed(await sim.send(player, 'requestReview', { gameId: game.id, round: 1, firstSeat }));
  learners(sim).push(player.id);
  await sim.wait(0);
  type Shown = { review: { rounds: { status: string }[] } };
  const shown = await sim.ask<Shown>(player, 'game', { id: game.id }, 'review { rounds { status } }');
  sim.check('ending', 'a review that was asked for gets done', shown?.review.rounds[0]?.status, 'DONE', game.id);
}

async function answerMistake(sim: Sim): Promise<void> {
  const player = needed(personWith(sim, sim.draw.pick(learners(sim))));
  const mistakes = await sim.ask<Mistake[]>(
    player,
    'myMistakes',
    { withEcarts: true },
    'gameId move { seq best { cards } }',
  );
  const { gameId, move } = sim.draw.pick(mistakes ?? []);
  const isRight = await sim.send<boolean>(player, 'answerMistake', { gameId, seq: move.seq, cards: move.best.cards });
  sim.check('results', "the review's best move is a right answer", isRight === false, false, gameId);
}

export const part: Part = {
  actions: { requestReview: [0.08, requestReview], answerMistake: [0.5, answerMistake] },
};
