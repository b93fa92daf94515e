import { type Guest, playSeat, type SeatState } from '@papayoo/testing';
import { ask, identity, register, type Stage, until } from './stage';

const STANDING = '{ player { id } gameId rank points percent unranked deals { points } }';
const TERMS = 'id day dealCount opensAt closesAt closed commitment botVersion secret';

/** So near the end that the tests have few of the expert's searches to wait for. */
const nearTheEndOf =
  (lastDeal: number) =>
  ({ round, phase, seats }: SeatState) =>
    round === lastDeal && phase === 'PLAYING' && (seats[0]?.hand?.length ?? 0) <= 4;

/** The day's deals and a challenge, both open, each with a finished entry, an unfinished one and its par. */
export async function freezeDealSets({ server, keepAnswer }: Stage) {
  const [finisher, dawdler] = [await register(server, 'Fanny'), await register(server, 'Denis')];

  async function enterBoth({ id, dealCount }: { id: string; dealCount: number }) {
    async function enter(player: Guest, stopAt?: (state: SeatState) => boolean) {
      const game = await ask(player, `mutation { enterDealSet(id: "${id}") { id } }`);
      await playSeat(player, game.id, stopAt);
      return game.id;
    }
    const finished = await enter(finisher);
    const unfinished = await enter(dawdler, nearTheEndOf(dealCount));
    await until(async () => (await ask<{ par: unknown }>(finisher, `{ dealSet(id: "${id}") { par { points } } }`)).par);
    keepAnswer(finisher, `{ dealSet(id: "${id}") { ${TERMS} standings ${STANDING} par { points gameId } } }`);
    keepAnswer(dawdler, `{ dealSet(id: "${id}") { myGame { id state { seq seats { hand } } } standings { points } } }`);
    return { id, finished, unfinished };
  }

  const daily = await enterBoth(await ask(finisher, '{ dailyDeals { id dealCount } }'));
  const challenge = await enterBoth(await ask(finisher, 'mutation { createChallenge(dealCount: 1) { id dealCount } }'));
  keepAnswer(finisher, '{ dailyDeals { id } nextDailyDeals { id commitment } myDailyStreak myChallenges { id } }');
  return { finisher: identity(finisher), dawdler: identity(dawdler), daily, challenge };
}
