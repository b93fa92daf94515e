import { isMyTurn, makeMove, openTable, PROJECT_DATABASE, seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ask, gameOf, outcomeOf, person, storeGame } from '../testing/scene';
import { settleTable } from './testing/slow';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const SLOW_SEAT = 'mySlowSeat { playsForcedCards leftCards nextCard nextCardAt moveBy playedAsAsked nudgeFrom }';
let server;
let now = Date.UTC(2027, 0, 4, 12);

beforeAll(async () => {
  server = await startTestServer({ now: () => now });
  now += 2 * HOUR;
});
afterAll(() => server.close());

const tell = (who, mutation, id, more = '') =>
  outcomeOf(ask(who, `mutation { ${mutation}(gameId: "${id}", ${more}) { __typename } }`));

/** Three people and a day for each move. By default the second trick has just begun. */
async function slowTable({ stopAt = ({ tricks }) => tricks.length === 1, ...options } = {}) {
  const seated = [await person(server, 'Ada'), await person(server, 'Bo'), await person(server, 'Cy')];
  const id = await storeGame(server, seated, { turnSeconds: 86_400, visibility: 'UNLISTED', stopAt, ...options });
  const log = async () => await server.services.games.logOf(id);
  const { turn } = (await log()).state;
  onTestFinished(() => server.services.games.abandon(id, 'BY_ADMIN').catch(() => null));
  return {
    id,
    /** From the one whose turn it is. */
    people: [0, 1, 2].map((step) => seated[(turn - 1 + step) % 3]),
    log,
    last: async () => (await log()).events.findLast(({ type }) => type === 'CardPlayed'),
    seatOf: async (who) => (await gameOf(who, id, SLOW_SEAT)).mySlowSeat,
    handOf: async (who) => (await log()).state.seats.find(({ playerId }) => playerId === who.id).hand,
    play: (who, card) => ask(who, `mutation { playCard(input: { gameId: "${id}", card: "${card}" }) { seq } }`),
    move: async (who) => makeMove(who, id, await seatState(who, id)),

    /** The news that is due for this person. */
    async callsTo(who) {
      await settleTable(server, id);
      const news = await server.services.tableLife.news.standingAbout(who.id, `/games/${id}/`);
      return news.filter(({ from }) => from <= now).map(({ kind }) => kind);
    },

    /** Lets time pass, and waits for the step that the server then owes. */
    async stepAfter(ms) {
      const { seq } = (await log()).state;
      now += ms;
      await expect
        .poll(
          async () => {
            await server.services.capabilities.jobs
              .find(({ name }) => name === 'waiting games')
              .run(new AbortController().signal);
            return (await log()).state.seq;
          },
          { timeout: 30_000 },
        )
        .toBeGreaterThan(seq);
      return (await log()).events[seq];
    },
  };
}

/** A lead, with a card of the next hand that follows it and one that does not. */
async function leadAndAnswers({ handOf, people }) {
  const [first, second] = [await handOf(people[0]), await handOf(people[1])];
  const lead = first.find((card) => second.some((other) => other[0] === card[0]));
  return {
    lead,
    legal: second.find((card) => card[0] === lead[0]),
    illegal: second.find((card) => card[0] !== lead[0]),
  };
}

describe('a card that is left', () => {
  it('is played after a wait as its player’s own move, and nobody else can tell that it was there', async () => {
    const table = await slowTable();
    const { id, people, seatOf } = table;
    const [leader, leaver, other] = people;
    const { lead, legal, illegal } = await leadAndAnswers(table);
    now += HOUR;
    await table.play(leader, lead);
    const seen = () => gameOf(other, id, `lastSeq company { connectedSeats } state { deadline } ${SLOW_SEAT}`);
    const before = await seen();
    expect(await table.callsTo(leaver)).toEqual(['YOUR_TURN']);
    expect(await tell(leaver, 'leaveCards', id, `cards: ["${legal}", "${illegal}"]`)).toBe('OK');
    expect([await table.callsTo(leaver), await seen()]).toEqual([[], before]);
    expect(await seatOf(server.anonymous)).toBeNull();

    const { nextCard, nextCardAt, moveBy } = await seatOf(leaver);
    expect([nextCard, moveBy]).toEqual([legal, null]);
    now = Date.parse(nextCardAt) - 1;
    expect([await table.callsTo(other), (await table.last()).card]).toEqual([[], lead]);
    now += 1;
    expect(await table.callsTo(other)).toEqual(['YOUR_TURN']);
    const played = await table.last();
    expect(played).toMatchObject({ card: legal, actor: 'PLAYER' });
    expect(await seatOf(leaver)).toMatchObject({ leftCards: [], playedAsAsked: [played.seq] });
  });

  // Two servers cannot share an embedded database.
  if (PROJECT_DATABASE === 'postgres') {
    it('is played once when it was left through another server, and both are running', async () => {
      const second = await startTestServer({ place: server.place, now: () => now });
      onTestFinished(() => second.close());
      const table = await slowTable();
      const [leader, leaver, other] = table.people;
      const { lead, legal } = await leadAndAnswers(table);
      expect(await tell(second.as(leaver.token), 'leaveCards', table.id, `cards: ["${legal}"]`)).toBe('OK');
      const { playCard } = await leader.query(
        `mutation { playCard(input: { gameId: "${table.id}", card: "${lead}" }) { seq } }`,
      );
      await settleTable(second, table.id);
      now = Date.parse((await table.seatOf(second.as(leaver.token))).nextCardAt);
      await Promise.all([server, second].map((each) => settleTable(each, table.id)));
      expect(await table.callsTo(other)).toEqual(['YOUR_TURN']);
      expect((await table.log()).events.slice(playCard.seq)).toMatchObject([{ card: legal, actor: 'PLAYER' }]);
    });
  }

  it('stays in the hand if it does not follow suit, and its player is called', async () => {
    const table = await slowTable();
    const [leader, leaver] = table.people;
    const { lead, illegal } = await leadAndAnswers(table);
    await tell(leaver, 'leaveCards', table.id, `cards: ["${illegal}"]`);
    await table.play(leader, lead);
    expect(await table.callsTo(leaver)).toEqual(['YOUR_TURN']);
    expect(await tell(leaver, 'leaveCards', table.id, `cards: ["${illegal}"]`)).toBe('MUST_FOLLOW_SUIT');
  });

  it('can be taken back, and goes with its player’s account', async () => {
    const table = await slowTable();
    const { id, people } = table;
    const { lead, legal } = await leadAndAnswers(table);
    const stored = () => server.services.database.prisma.slowSeat.findMany({ where: { gameId: id } });
    await tell(people[1], 'leaveCards', id, `cards: ["${legal}"]`);
    await tell(people[1], 'leaveCards', id, 'cards: []');
    await table.play(people[0], lead);
    expect([await table.callsTo(people[1]), await stored()]).toMatchObject([['YOUR_TURN'], [{ cards: [] }]]);
    await tell(people[1], 'leaveCards', id, `cards: ["${legal}"]`);
    await ask(people[1], 'mutation { eraseAccount }');
    expect(await stored()).toEqual([]);
  });

  it('is refused if it is not held, is meant for a turn that has passed, shares its suit, or is not at a slow table', async () => {
    const [table, live] = [await slowTable(), await slowTable({ turnSeconds: null })];
    const [leader] = table.people;
    const { seq } = (await table.log()).state;
    const [lead, card] = await table.handOf(leader);
    await table.play(leader, lead);
    expect([
      await tell(leader, 'leaveCards', table.id, `cards: ["${lead}"]`),
      await tell(leader, 'leaveCards', table.id, `cards: ["${card}"], expectedSeq: ${seq}`),
      await tell(leader, 'leaveCards', table.id, `cards: ["${card}", "${card}"]`),
      await tell(live.people[0], 'leaveCards', table.id, `cards: ["${card}"]`),
      await tell(live.people[0], 'setPlaysForcedCards', live.id, 'on: true'),
    ]).toEqual(['CARD_NOT_IN_HAND', 'STALE', 'BAD_USER_INPUT', 'NOT_SEATED', 'WRONG_PHASE']);
  });
});

it('forced cards end a game with nobody there, and everyone is then told', async () => {
  const { id, people, callsTo, log } = await slowTable({ stopAt: ({ tricks }) => tricks.length === 19 });
  for (const who of people) await tell(who, 'setPlaysForcedCards', id, 'on: true');
  for (const who of people) {
    expect(await callsTo(who)).toEqual([]);
    now += MINUTE;
    await settleTable(server, id);
  }
  expect((await log()).state.phase).toBe('FINISHED');
  for (const who of people) expect(await callsTo(who)).toEqual(['SLOW_GAME_FINISHED']);
  expect(await server.services.database.prisma.slowSeat.count({ where: { gameId: id } })).toBe(0);
});

it('a slow table does not show who else has it open', async () => {
  const { id, people, log } = await slowTable();
  const socket = people[0].socket();
  onTestFinished(socket.drop);
  socket.subscribe(`subscription { gameEvents(gameId: "${id}") { seq } }`);
  const shownTo = async (who) => (await gameOf(who, id, 'company { connectedSeats }')).company.connectedSeats;
  await expect.poll(() => shownTo(people[0]), { timeout: 30_000 }).toEqual([(await log()).state.turn]);
  expect(await shownTo(people[1])).toEqual([]);
});

describe('a nudge', () => {
  it('calls whoever is awaited, once in six hours whoever sends it', async () => {
    const { id, people, callsTo } = await slowTable();
    const [awaited, first, second] = people;
    expect([await tell(awaited, 'nudge', id), await tell(first, 'nudge', id)]).toEqual(['WRONG_PHASE', 'OK']);
    expect(await callsTo(awaited)).toEqual(['NUDGED', 'YOUR_TURN']);
    now += 6 * HOUR - 1;
    expect(await tell(second, 'nudge', id)).toBe('NUDGED_ALREADY');
    now += 1;
    expect(await tell(second, 'nudge', id)).toBe('OK');
  });

  it('from someone who is blocked looks the same to them, and calls nobody', async () => {
    const { id, people, callsTo } = await slowTable();
    const [awaited, blocked] = people;
    await ask(awaited, `mutation { blockPlayer(playerId: "${blocked.id}") }`);
    expect([await tell(blocked, 'nudge', id), await callsTo(awaited)]).toEqual(['OK', ['YOUR_TURN']]);
  });
});

describe('a slow clock', () => {
  it('reminds, then plays one card, and leaves it to the others to hand the seat over', async () => {
    const table = await slowTable({ stopAt: ({ phase }) => phase === 'PLAYING' });
    const { id, people, callsTo, log } = table;
    const [absent, ...others] = people;
    const seat = (await log()).state.turn;
    async function playRound() {
      for (let state; !isMyTurn((state = await seatState(absent, id)));) {
        await table.move(people[(state.waitingFor[0] - seat + 3) % 3]);
      }
    }
    await settleTable(server, id);
    now += 18 * HOUR;
    expect(await callsTo(absent)).toEqual(['TIME_RUNNING_OUT', 'YOUR_TURN']);
    expect(await table.stepAfter(6 * HOUR)).toMatchObject({ type: 'CardPlayed', seat, actor: 'CLOCK' });
    expect(await callsTo(absent)).toEqual(['CLOCK_PLAYED']);
    expect(await tell(others[0], 'replaceAbsentPlayer', id, `seat: ${seat}`)).toBe('WRONG_PHASE');

    await playRound();
    await table.stepAfter(DAY);
    expect((await log()).state.seats[seat - 1]).toMatchObject({ misses: 2, standIn: null });
    expect(await tell(others[0], 'replaceAbsentPlayer', id, `seat: ${seat}`)).toBe('OK');
    expect(await callsTo(absent)).toEqual(['SEAT_HANDED_OVER']);
  });

  it('puts the table aside once everyone has missed a move, and anyone takes it up weeks later', async () => {
    const { id, people, callsTo, stepAfter, log } = await slowTable();
    const steps = [];
    while (steps.length < 4) steps.push((await stepAfter(DAY)).type);
    expect(steps).toEqual(['CardPlayed', 'CardPlayed', 'CardPlayed', 'TablePutAside']);
    now += 40 * DAY;
    expect(await tell(people[1], 'resumeGame', id)).toBe('OK');
    const { turn, seats } = (await log()).state;
    expect(await callsTo({ id: seats[turn - 1].playerId })).toContain('YOUR_TURN');
  });
});

it('a live table among friends is put aside after an idle day, and abandoned only after a year', async () => {
  const { stepAfter } = await slowTable({ turnSeconds: null });
  expect(await stepAfter(DAY + MINUTE)).toMatchObject({ type: 'TablePutAside', bySeat: null });
  expect(await stepAfter(365 * DAY + MINUTE)).toMatchObject({ type: 'GameAbandoned', reason: 'DESERTED' });
});

it('a slow table cannot be rated', async () => {
  const host = await person(server, 'Ada');
  await ask(host, 'mutation { register(handle: "ada", password: "a long enough password") { __typename } }');
  expect(await outcomeOf(openTable(host, { rated: true, turnSeconds: 601, bots: 0 }))).toBe('RATED_NEEDS_CLOCK');
});
