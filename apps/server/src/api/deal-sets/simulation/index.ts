import {
  isUnfinished,
  mostly,
  needed,
  type Part,
  people,
  personWith,
  playersOf,
  playOn,
  present,
  remembered,
  resultOf,
  type Sender,
  setOpenings,
  type Sim,
} from '../../../simulation';

interface DealSet {
  readonly id: string;
  readonly closesAt: string;
}

const sets = remembered<string[]>('deal sets', () => []);
const challenges = remembered<{ id: string; creatorId: string }[]>('challenges', () => []);

const isOpen = (sim: Sim, id: string) => sim.now() < (setOpenings(sim)[id] ?? 0);
const gamesOf = (sim: Sim, id: string) => sim.games.filter(({ setup }) => setup.deals.setId === id);

function note(sim: Sim, set: DealSet | null): string {
  const { id, closesAt } = needed(set);
  if (!sets(sim).includes(id)) sets(sim).push(id);
  setOpenings(sim)[id] = Date.parse(closesAt);
  return id;
}

async function createChallenge(sim: Sim): Promise<void> {
  const creator = sim.draw.pick(people(sim));
  const terms = { dealCount: sim.draw.between(1, 2), hours: sim.draw.pick([1, 24, 72]) };
  const id = note(sim, await sim.send<DealSet>(creator, 'createChallenge', terms, 'id closesAt'));
  challenges(sim).push({ id, creatorId: creator.id });
}

async function enter(sim: Sim, id: string, entrant: Sender = sim.draw.pick(present(sim))): Promise<void> {
  const entered = await sim.send<{ id: string }>(entrant, 'enterDealSet', { id }, 'id');
  const game = sim.games.find((each) => each.id === entered?.id);
  if (game && sim.draw.chance(0.5)) await playOn(sim, game);
}

const anyChallenge = (sim: Sim) => sim.draw.pick(challenges(sim).slice(-2));
const today = async (sim: Sim) => note(sim, await sim.ask<DealSet>(null, 'dailyDeals', {}, 'id closesAt'));

/** Whoever was cut short by a day's close gets a new game of it. */
async function playAgain(sim: Sim): Promise<void> {
  const cutShort = sets(sim)
    .filter((id) => id.startsWith('daily-') && !isOpen(sim, id))
    .flatMap((id) => gamesOf(sim, id).filter(({ status }) => status === 'ABANDONED'));
  const game = sim.draw.pick(cutShort);
  const entrant = sim.draw.pick(playersOf(sim, game));
  const again = needed(await sim.send<{ id: string }>(entrant, 'enterDealSet', { id: game.setup.deals.setId }, 'id'));
  sim.check('ending', 'a day that was cut short can be played again', again.id === game.id, false, game.id);
}

async function close(sim: Sim): Promise<void> {
  const { id, creatorId } = anyChallenge(sim);
  const creator = mostly(sim, [needed(personWith(sim, creatorId))]);
  note(sim, await sim.send<DealSet>(creator, 'closeChallenge', { id }, 'id closesAt'));
}

interface Standing {
  readonly gameId: string;
  readonly points: number;
  readonly unranked: string | null;
}

async function checkSet(sim: Sim, id: string): Promise<void> {
  const selection = 'standings { gameId points unranked } secret';
  const read = (by: Sender) =>
    sim.ask<{ standings: Standing[]; secret: string | null }>(by, 'dealSet', { id }, selection);
  const unfinished = gamesOf(sim, id).filter(isUnfinished);
  if (isOpen(sim, id)) {
    for (const reader of [null, ...unfinished.flatMap((game) => playersOf(sim, game))]) {
      const shown = await read(reader);
      sim.check(
        'secrets',
        'an open set shows its results only to finishers',
        shown,
        { standings: [], secret: null },
        id,
      );
    }
    return;
  }
  if (challenges(sim).some((challenge) => challenge.id === id)) {
    sim.check(
      'ending',
      'no game runs on in a challenge that has closed',
      unfinished.map((game) => game.id),
      [],
      id,
    );
  }
  for (const { gameId, points, unranked } of (await read(null))?.standings ?? []) {
    const game = needed(sim.games.find((each) => each.id === gameId));
    const { voided, seats } = resultOf(sim, game);
    sim.check('results', 'an entry is unranked as voided when its game is', unranked === 'VOIDED', voided, gameId);
    if (!voided) sim.check('results', "an entry has its game's points as ruled", points, seats[0]?.total, gameId);
  }
}

export const part: Part = {
  actions: {
    createChallenge: [0.4, createChallenge],
    enterDealSet: [1.5, (sim) => enter(sim, anyChallenge(sim).id)],
    "enter today's deals": [0.3, async (sim) => enter(sim, await today(sim))],
    'play a past day again': [0.3, playAgain],
    closeChallenge: [0.3, close],
  },
  laws: [
    async (sim) => {
      for (const id of sets(sim).slice(-3)) await checkSet(sim, id);
    },
  ],
  readings: (sim) => sets(sim).map((id) => ({ field: 'dealSet', args: { id } })),
  async restored(sim, lost) {
    for (const id of new Set([...sets(sim), ...lost.flatMap(({ setup }) => setup.deals.setId ?? [])])) {
      const set = await sim.ask<DealSet>(null, 'dealSet', { id }, 'id closesAt');
      if (set) note(sim, set);
      const wasPlayed = lost.some(({ setup }) => setup.deals.setId === id);
      sim.check(
        'secrets',
        'a set whose deals were seen before a restore is closed',
        wasPlayed && isOpen(sim, id),
        false,
        id,
      );
    }
  },
  waysToASeat: [async (sim, by) => sim.send(by, 'enterDealSet', { id: await today(sim) })],
};
