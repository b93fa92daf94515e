import { seededRandom } from '@papayoo/guard';
import { verifyEvidence } from '@papayoo/proof';
import { isMyTurn, makeMove, openTable, seatState, startPushService, startTestServer } from '@papayoo/testing';
import { expect, it, onTestFinished } from 'vitest';
import { choose, subscribe } from './api/notifications/testing/calls';
import { settleTable } from './api/tables/testing/slow';
import { ask, gameOf, person } from './api/testing/scene';

const [MINUTE, DAY] = [60_000, 86_400_000];
/** Both places go over to summer time during the game, two weeks apart. */
const START = Date.UTC(2027, 2, 13, 18);
const QUIET = { quietFrom: 22 * 60, quietUntil: 8 * 60 };
const FAMILY = [
  { name: 'Mamie', timeZone: 'Europe/Paris', language: 'FR', waitsForReminder: true },
  { name: 'Noah', timeZone: 'America/Montreal', language: 'EN', playsForced: true, leavesCards: true },
  { name: 'Léa', timeZone: 'Europe/Paris', language: 'FR', playsForced: true },
  { name: 'Tom', timeZone: 'America/Montreal', language: 'EN', playsForced: true, leavesCards: true },
];

function isAsleep({ timeZone }, at) {
  const hour = Number(new Date(at).toLocaleString('en', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
  return hour >= 22 || hour < 8;
}

it('four people in two time zones play a game over two weeks, and open the app only when it calls them', async () => {
  let now = START;
  const push = await startPushService();
  const server = await startTestServer({ ...push.settings, now: () => now });
  onTestFinished(() => server.close().then(push.close));
  const luck = seededRandom('two weeks');

  const family = [];
  for (const habits of FAMILY) {
    const who = { ...(await person(server, habits.name)), ...habits, phone: push.device(), comesAt: Infinity };
    await subscribe(who, { ...who.phone.input, language: who.language });
    await choose(who, { timeZone: who.timeZone, ...QUIET });
    family.push(who);
  }
  const id = await openTable(family[0], { guests: family.slice(1), turnSeconds: 86_400 });
  const calls = [];
  let visits = 0;

  function hear(who, call) {
    calls.push({ ...call, who, at: now });
    if (call.kind === 'SLOW_GAME_FINISHED') return;
    if (call.kind === 'YOUR_TURN' && who.waitsForReminder && luck.below(2) === 0) return;
    let at = now + luck.below(call.kind === 'TIME_RUNNING_OUT' ? 25 : 8 * 60) * MINUTE;
    while (isAsleep(who, at)) at += 20 * MINUTE;
    who.comesAt = Math.min(who.comesAt, at);
  }

  async function visit(who) {
    who.comesAt = Infinity;
    visits++;
    let state = await seatState(who, id);
    expect(isMyTurn(state), `${who.name} was called for a move`).toBe(true);
    expect(Date.parse((await gameOf(who, id, 'mySlowSeat { moveBy }')).mySlowSeat.moveBy)).toBeGreaterThan(now);
    if (who.playsForced) await ask(who, `mutation { setPlaysForcedCards(gameId: "${id}", on: true) { id } }`);
    for (; isMyTurn(state); state = await seatState(who, id)) await makeMove(who, id, state);
    const lowest = state.seats[state.mySeat - 1].hand.filter((card, at, hand) => card[0] !== hand[at - 1]?.[0]);
    if (who.leavesCards && state.phase === 'PLAYING') {
      await ask(who, `mutation { leaveCards(gameId: "${id}", cards: ${JSON.stringify(lowest)}) { id } }`);
    }
  }

  /** The next time at which a person or the server has something to do. */
  async function nextMoment() {
    const rows = await server.services.database.prisma.$queryRaw`
      SELECT due_at AS at FROM slow_tables WHERE due_at IS NOT NULL
      UNION SELECT due_at FROM push_messages UNION SELECT at FROM game_alarms`;
    return Math.min(...rows.map(({ at }) => at.getTime()), ...family.map(({ comesAt }) => comesAt));
  }

  let [restartAt, restarts] = [START + DAY, 0];
  for (let next = now; next < Infinity; next = await nextMoment()) {
    now = Math.max(now, next);
    expect(now).toBeLessThan(START + 40 * DAY);
    for (const who of family.filter(({ comesAt }) => comesAt <= now)) await visit(who);
    // The server goes down straight after a move, or just as something falls due.
    if (now >= restartAt) {
      await server.stop();
      [now, restartAt, restarts] = [now + 4 * MINUTE, now + 4 * DAY, restarts + 1];
      await server.restart();
    }
    await settleTable(server, id);
    await push.settle(server);
    for (const who of family) for (const call of who.phone.received.splice(0)) hear(who, call);
  }

  const { status, evidence } = await gameOf(family[0], id, 'status evidence');
  const { report, events } = verifyEvidence(evidence);
  expect([status, report.verdict]).toEqual(['FINISHED', 'PROVED']);
  expect(events.at(-1).at - START).toBeGreaterThan(14 * DAY);
  expect(restarts).toBeGreaterThanOrEqual(4);

  const moves = events.filter(({ type }) => type === 'CardsPassed' || type === 'CardPlayed');
  expect(moves.map(({ actor }) => actor)).toEqual(Array(64).fill('PLAYER'));
  expect(events.filter(({ type }) => /Clock|StandIn|Aside/.test(type))).toEqual([]);

  const count = (wanted) => calls.filter(({ kind }) => kind === wanted).length;
  expect(calls.filter(({ who, at }) => isAsleep(who, at))).toEqual([]);
  expect([count('YOUR_TURN'), count('SLOW_GAME_FINISHED')]).toEqual([visits, 4]);
  expect(count('TIME_RUNNING_OUT')).toBeGreaterThan(0);
  const titles = calls.filter(({ kind }) => kind === 'YOUR_TURN').map(({ who, title }) => `${who.language} ${title}`);
  expect(new Set(titles)).toEqual(new Set(['FR À vous de jouer', 'EN It is your turn']));
  expect(new Set(calls.map(({ path }) => path))).toEqual(new Set([`/games/${id}/`]));
}, 240_000);
