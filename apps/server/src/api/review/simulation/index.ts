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

async function answerQuestion(sim: Sim): Promise<void> {
  const game = sim.draw.pick(tablesThatAre(sim, 'RUNNING', 'FINISHED').slice(-10));
  const player = mostly(sim, playersOf(sim, game));
  type Logged = { events: { seq: number; __typename: string }[] };
  const { events } = needed(
    await sim.ask<Logged>(player, 'game', { id: game.id }, 'events(first: 60) { seq __typename }'),
  );
  const step = sim.draw.pick(events.filter(({ __typename }) => /^Cards?P/.test(__typename))).seq;
  type Asked = { question: { round: number; choices: string[]; cardCount: number } | null };
  const selection = `question(step: ${step}) { round choices cardCount }`;
  const { round, choices, cardCount } = needed(
    (await sim.ask<Asked>(player, 'game', { id: game.id }, selection))?.question,
  );
  const isPlayedNow = game.status === 'RUNNING' && round === game.deals.length;
  sim.check('secrets', 'no question is asked of a round that is being played', isPlayedNow, false, game.id);
  await sim.send(player, 'answerQuestion', {
    gameId: game.id,
    step,
    cards: sim.draw.shuffled(choices).slice(0, cardCount),
  });
}

export const part: Part = {
  actions: {
    requestReview: [0.08, requestReview],
    answerMistake: [0.5, answerMistake],
    answerQuestion: [0.3, answerQuestion],
  },
};
