import { isUnfinished, type LoggedGame, type Part, people, resultOf, type Sim } from '../../../simulation';

interface GameRatings {
  readonly status: string;
  readonly changes: readonly { readonly change: number }[];
}

async function checkGame(sim: Sim, game: LoggedGame): Promise<void> {
  const selection = 'ratings { status changes { change } }';
  const ratings = (await sim.ask<{ ratings: GameRatings | null }>(null, 'game', { id: game.id }, selection))?.ratings;
  const moved = ratings?.changes.filter(({ change }) => change !== 0) ?? [];
  if (game.abandonedFor === 'BY_ADMIN' || game.abandonedFor === 'RESTORED') {
    sim.check('results', 'a game that was cancelled moves no rating', moved, [], game.id);
  } else if (ratings) {
    const expected = resultOf(sim, game).voided ? 'VOIDED' : 'COUNTED';
    sim.check('results', 'a rated game counts unless it was voided', ratings.status, expected, game.id);
  }
}

async function checkRatedGames(sim: Sim): Promise<void> {
  checkTables(sim);
  const ended = sim.games.filter(
    ({ setup, scores, status }) => setup.rated && status !== 'RUNNING' && scores.length > 0,
  );
  for (const game of sim.draw.shuffled(ended).slice(0, 4)) await checkGame(sim, game);
}

/** The queue is left out: it seats those whom it checked when they joined it. */
function checkTables(sim: Sim): void {
  const tables = sim.games.filter((game) => game.setup.rated && !game.setup.belongsTo && isUnfinished(game));
  const seated = tables.flatMap(({ seats }) => seats.flatMap(({ isBot, playerId }) => (isBot ? [] : playerId)));
  const twice = seated.filter((id, index) => seated.indexOf(id) < index);
  sim.check('limits', 'nobody sits at two rated tables at once', twice, []);
  const paused = tables.filter((game) => game.paused).map(({ id }) => id);
  sim.check('results', 'no rated game is paused', paused, []);
}

async function acknowledge(sim: Sim): Promise<void> {
  const player = sim.draw.pick(people(sim));
  const notices = (await sim.ask<{ number: number }[]>(player, 'myRatingNotices', {}, 'number')) ?? [];
  await sim.send(player, 'acknowledgeRatingNotices', { upTo: Math.max(1, ...notices.map(({ number }) => number)) });
}

function setPreferences(sim: Sim) {
  const preferences = { hideMine: sim.draw.chance(0.2), hideAll: sim.draw.chance(0.2) };
  return sim.send(sim.draw.pick(people(sim)), 'setRatingPreferences', preferences);
}

export const part: Part = {
  actions: { acknowledgeRatingNotices: [0.5, acknowledge], setRatingPreferences: [0.4, setPreferences] },
  laws: [checkRatedGames],
};
