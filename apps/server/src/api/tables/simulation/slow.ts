import {
  type Action,
  attending,
  DAY_MS,
  everyone,
  isKept,
  isSlow,
  isUnfinished,
  type LoggedGame,
  type LoggedSeat,
  mostly,
  needed,
  people,
  personWith,
  playersOf,
  type Sim,
  tablesThatAre,
} from '../../../simulation';

const isAwaited = ({ paused, passing, turn }: LoggedGame, { number }: LoggedSeat) =>
  !paused && (passing.length > 0 ? passing.includes(number) : number === turn);

async function startSlowTable(sim: Sim): Promise<LoggedGame> {
  const [host, guest] = sim.draw.shuffled(people(sim));
  const options = { turnSeconds: sim.draw.pick([720, 720, 86_400]), passing: sim.draw.pick(['NONE', 'NONE', 'LEFT']) };
  const input = { ...options, seatCount: 3, rounds: 1, visibility: 'UNLISTED' };
  const { id: gameId } = needed(await sim.send<{ id: string }>(needed(host), 'createGame', { input }, 'id'));
  needed(await sim.send(needed(guest), 'joinGame', { gameId }));
  needed(await sim.send(needed(host), 'addBot', { gameId }));
  await sim.wait(0);
  return needed(sim.games.find(({ id }) => id === gameId));
}

/** A slow table that is being played, opened now if there is none. */
async function slowTable(sim: Sim): Promise<LoggedGame> {
  const some = tablesThatAre(sim, 'RUNNING').filter((it) => isSlow(it) && !it.paused && attending(it).length > 1);
  return some.length > 0 ? sim.draw.pick(some) : startSlowTable(sim);
}

/** Holds a secret choice to the law that the others at the table are shown nothing new. */
async function unseen(sim: Sim, game: LoggedGame, playerId: string, choice: () => Promise<unknown>): Promise<void> {
  const other = playersOf(sim, game).find(({ id }) => id !== playerId) ?? null;
  const selection =
    'lastSeq state { deadline } mySlowSeat { playsForcedCards leftCards nextCard nextCardAt nudgeFrom }';
  const before = await sim.ask(other, 'game', { id: game.id }, selection);
  needed(await choice());
  const after = await sim.ask(other, 'game', { id: game.id }, selection);
  sim.check('secrets', 'a choice at a slow table shows nothing to the other players', after, before, game.id);
}

async function leaveCards(sim: Sim): Promise<void> {
  const game = await slowTable(sim);
  const seat = sim.draw.pick(attending(game));
  const player = needed(personWith(sim, seat.playerId));
  const following = seat.hand.filter((card) => card[0] === game.trick[0]?.[0]);
  const card = sim.draw.chance(0.9) ? sim.draw.pick(following.length > 0 ? following : seat.hand) : null;
  await unseen(sim, game, player.id, () =>
    sim.send(player, 'leaveCards', { gameId: game.id, cards: card ? [card] : [] }, 'id'),
  );
  if (card === null || !isAwaited(game, seat) || game.setup.turnSeconds !== 720) return;

  const { seq } = game;
  await sim.wait(180_000);
  const played = await sim.sql(`SELECT actor, data->>'card' AS card FROM game_events
    WHERE game_id = '${game.id}' AND seq > ${seq} AND type = 'CardPlayed' ORDER BY seq LIMIT 1`);
  sim.check('ending', "a legal card that is left is played as its player's own", played, [{ actor: 'PLAYER', card }]);
}

async function playForcedCards(sim: Sim): Promise<void> {
  const game = await slowTable(sim);
  const player = mostly(sim, playersOf(sim, game));
  const args = { gameId: game.id, on: sim.draw.chance(0.8) };
  await unseen(sim, game, player.id, () => sim.send(player, 'setPlaysForcedCards', args, 'id'));
}

async function nudge(sim: Sim): Promise<void> {
  const game = await slowTable(sim);
  const idle = attending(game).filter((seat) => !isAwaited(game, seat));
  const nudger = needed(personWith(sim, sim.draw.pick(idle).playerId));
  needed(await sim.send(nudger, 'nudge', { gameId: game.id }, 'id'));
  const again = await sim.send(mostly(sim, playersOf(sim, game)), 'nudge', { gameId: game.id }, 'id');
  // During the écart, another may still nudge the first nudger.
  if (game.passing.length === 0) sim.check('limits', 'nobody is nudged twice running', again, null, game.id);
}

async function checkCalls(sim: Sim): Promise<void> {
  const calls = await sim.sql<{ game: string; player: string }>(`SELECT game_id AS game, player_id AS player FROM news
    WHERE kind = 'YOUR_TURN' AND expires_at > to_timestamp(${sim.now() / 1000}) ORDER BY 1, 2`);
  const owed: typeof calls = [];
  for (const game of tablesThatAre(sim, 'RUNNING').filter(isSlow)) {
    for (const { playerId } of attending(game).filter((seat) => isAwaited(game, seat))) {
      type Shown = { state: { deadline: string }; mySlowSeat: { nextCard: string | null } };
      const [player, selection] = [personWith(sim, playerId) ?? null, 'state { deadline } mySlowSeat { nextCard }'];
      const shown = await sim.ask<Shown>(player, 'game', { id: game.id }, selection);
      const mustCome = shown?.mySlowSeat.nextCard === null && Date.parse(shown.state.deadline) > sim.now();
      if (mustCome) owed.push({ game: game.id, player: playerId });
    }
  }
  const sorted = (some: typeof calls) => some.map(({ game, player }) => `${game} ${player}`).sort();
  sim.check('ending', 'a slow table calls those whom it waits for, and nobody else', sorted(calls), sorted(owed));
}

async function checkSeatsAreKept(sim: Sim): Promise<void> {
  const taken = await sim.sql<{ id: string }>(
    "SELECT game_id AS id FROM game_events WHERE type = 'StandInSeated' AND data->>'reason' = 'MISSED_TURNS'",
  );
  const slow = sim.games.filter((game) => isSlow(game) && taken.some(({ id }) => id === game.id));
  sim.check(
    'ending',
    'a slow clock hands over no seat',
    slow.map(({ id }) => id),
    [],
  );

  const young = sim.games.filter(({ createdAt }) => sim.now() - Date.parse(createdAt) < 365 * DAY_MS);
  const lost = young.filter((game) => game.abandonedFor === 'DESERTED' && isKept(game));
  sim.check(
    'ending',
    'a table among friends is not thrown away within a year',
    lost.map(({ id }) => id),
    [],
  );
}

async function checkChoicesAreErased(sim: Sim): Promise<void> {
  const rows = await sim.sql<{ game_id: string; player_id: string }>('SELECT game_id, player_id FROM slow_seats');
  const stale = rows.filter(
    (row) =>
      !sim.games.some((game) => game.id === row.game_id && isUnfinished(game)) ||
      everyone(sim).some(({ id, gone }) => gone && id === row.player_id),
  );
  sim.check('erasure', 'choices at a slow table outlive neither the game nor the account', stale, []);
}

/** These tables wait for weeks or a year, unless everyone leaves them. */
export async function leaveKeptTables(sim: Sim): Promise<void> {
  for (const game of tablesThatAre(sim, 'OPEN', 'RUNNING').filter(isKept)) {
    const players = attending(game).flatMap(({ playerId }) => personWith(sim, playerId) ?? []);
    // The bots would otherwise play it out.
    if (game.status === 'RUNNING' && !game.paused)
      await sim.send(players[0] ?? null, 'putTableAside', { gameId: game.id });
    for (const player of players) {
      await sim.send(player, 'leaveGame', { gameId: game.id });
      const { refusal } = sim;
      const isFree = [null, 'UNAUTHENTICATED', 'FORBIDDEN', 'GAME_CORRUPT'].includes(refusal);
      sim.check('ending', 'whoever may still play can leave a table that is kept', isFree, true, refusal);
    }
  }
}

export const SLOW_LAWS = [checkCalls, checkSeatsAreKept, checkChoicesAreErased];

export const SLOW: Readonly<Record<string, Action>> = {
  'start a slow table': [0.3, startSlowTable],
  leaveCards: [1.5, leaveCards],
  setPlaysForcedCards: [0.7, playForcedCards],
  nudge: [0.5, nudge],
};
