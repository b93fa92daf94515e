import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as simulation from '@papayoo/server/simulation';
import type { Arguments, EventRow, LoggedGame, Root, Sender, Sim } from '@papayoo/server/simulation';
import pg from 'pg';
import { progress } from '../report';
import { type Call, nameOf, type Stage } from './stage';
import { sendWithLongestTexts } from './texts';

const { documentFor, drawFrom, everyone, foldInto, needed, newLoggedGame, NothingToPick, rootFields } = simulation;

const LONGEST_MS = 10 * 60_000;
/** How many accepted calls of one mutation are kept. What the older ones name may be gone by the end. */
const KEPT = 3;
/** A game's clock that the server's jump has passed is found by the next sweep. */
const SWEEP_MS = 2200;
/** At the beginning a whole backup is awaited. */
const JOB_MS = { atFirst: 4000, later: 200 };
const QUIET_MS = 15;

const NEW_EVENTS = `
  SELECT to_jsonb(event) AS event FROM games LEFT JOIN unnest($1::text[], $2::int[]) AS known (id, seq) USING (id),
  LATERAL (SELECT * FROM game_events WHERE game_id = games.id AND seq > coalesce(known.seq, 0) ORDER BY seq) AS event
  ORDER BY event.seq`;

/** The simulation's crowd, on the server under trial. Its laws are not checked. */
function createCrowd(stage: Stage, database: pg.Client, parts: Sim['parts'], onAccepted: (call: Call) => void) {
  const games = new Map<string, LoggedGame>();
  const state = {
    draw: drawFrom('beginning'),
    refusal: null as string | null,
    skippedMs: 0,
    hasJustMoved: false,
    jobMs: JOB_MS.atFirst,
  };

  async function foldNewEvents(): Promise<number> {
    const known = [[...games.keys()], [...games.values()].map(({ seq }) => seq)];
    const { rows } = await database.query<{ event: EventRow }>(NEW_EVENTS, known);
    for (const { event } of rows) {
      const game = games.get(event.game_id);
      if (game) foldInto(game, event);
      else games.set(event.game_id, newLoggedGame(event));
    }
    return rows.length;
  }

  async function request(root: Root, by: Sender, field: string, plain: Arguments = {}, selection?: string) {
    const args = (root === 'mutation' && simulation.withCommandId(field, plain, randomUUID())) || plain;
    const query = documentFor(root, field, args, selection);
    const [call, { data, errors }] = await sendWithLongestTexts(stage, { root, by, field, args }, query);
    state.refusal = errors ? String(errors[0]?.extensions?.['code']) : null;
    state.hasJustMoved = field === 'playCard' || field === 'passCards';
    if (!errors) onAccepted(call);
    if (root === 'mutation') await foldNewEvents();
    // The caller names the type that its selection gives.
    return (errors ? null : (data?.['answer'] ?? null)) as never;
  }

  const isTheirs = ({ setup }: LoggedGame) => !setup.creator || everyone(sim).some(({ id }) => id === setup.creator);
  const awaitsBot = ({ status, paused, seats, turn, passing }: LoggedGame) =>
    status === 'RUNNING' &&
    !paused &&
    seats.some(
      ({ number, isBot, away }) => (isBot || away) && (passing[0] ? passing.includes(number) : number === turn),
    );

  const sim: Sim = {
    parts,
    memory: new Map(),
    get draw() {
      return state.draw;
    },
    get refusal() {
      return state.refusal;
    },
    get games() {
      return [...games.values()].filter(isTheirs);
    },
    now: () => Date.now() + state.skippedMs,
    send: (...call) => request('mutation', ...call),
    ask: (...call) => request('query', ...call),
    sql: async <Row>(statement: string) => (await database.query(statement)).rows as Row[],
    adminLink: async () => await stage.control('adminLink'),
    check: () => undefined,
    async wait(ms) {
      state.skippedMs += ms;
      if (ms > 0) await stage.control('skip', ms);
      // A job that was woken, such as a backup, is given a moment. Between two moves none is awaited.
      if (!state.hasJustMoved) await sleep(ms > 60_000 ? SWEEP_MS : state.jobMs);
      for (let quiet = 0; quiet < 3 && sim.games.some(awaitsBot);) {
        await sleep(QUIET_MS);
        quiet = (await foldNewEvents()) > 0 ? 0 : quiet + 1;
      }
      await foldNewEvents();
    },
  };
  return { sim, state };
}

/** Two tables that chance is slow to bring about: one short of players, and a long game with a bot and an empty chair. */
async function layTables(sim: Sim): Promise<void> {
  for (const bots of [0, 1]) {
    const [host = null, ...guests] = sim.draw.shuffled(simulation.people(sim)).slice(0, 3);
    const { id: gameId } = needed(
      await sim.send<{ id: string }>(host, 'createGame', { input: { seatCount: 4, rounds: 3 } }, 'id'),
    );
    await sim.send(host, 'addEntropy', { gameId, entropy: 'a' });
    for (const guest of guests) await sim.send(guest, 'joinGame', { gameId, entropy: 'b' });
    if (bots === 0) continue;
    await sim.send(host, 'addBot', { gameId, level: 'EASY' });
    await sim.send(needed(guests[0]), 'leaveGame', { gameId });
  }
}

/**
 * Takes the simulation's actions until each of these mutations has been accepted, or it gives up. Returns the calls that
 * were accepted, newest first, and the queries and subscriptions that the simulation would then read.
 */
export async function rehearse(
  stage: Stage,
  wanted: readonly string[],
  signal = AbortSignal.timeout(LONGEST_MS),
): Promise<Map<string, Call[]>> {
  const database = new pg.Client(stage.databaseUrl);
  await database.connect();
  const calls = new Map<string, Call[]>();
  const keep = (call: Call) => calls.set(nameOf(call), [call, ...(calls.get(nameOf(call)) ?? [])].slice(0, KEPT));
  const parts = await simulation.loadParts();
  const fruitful = new Set<string>();
  let accepted = 0;
  const { sim, state } = createCrowd(stage, database, parts, (call) => {
    keep(call);
    if (call.root === 'mutation') accepted++;
  });
  const actions = parts.flatMap((part) => Object.entries(part.actions).map(([name, action]) => ({ name, action })));
  const missing = () => wanted.filter((field) => !calls.has(nameOf({ root: 'mutation', field })));
  async function take(deed: simulation.Deed | undefined): Promise<void> {
    try {
      await deed?.(sim);
    } catch (error) {
      // Here time also passes by itself, so a step may not find what it counted on. Coverage is checked afterwards.
      if (!(error instanceof NothingToPick)) progress(`A step was cut short: ${String(error)}`);
    }
  }

  for (const { begin } of parts) await take(begin);
  state.jobMs = JOB_MS.later;
  for (let step = 0; !signal.aborted && missing().length > 0; step++) {
    const left = missing();
    if (step % 25 === 0)
      progress(`Step ${step}: ${left.length} mutations to go${left.length < 40 ? `: ${left.join(' ')}` : ''}`);
    state.draw = drawFrom(`step ${step}`);
    if (step % 100 === 0) await take(layTables);
    // The steps that end things are tried so often that little would be left to act on.
    if (step % 100 === 50) for (const { name, action } of actions) if (name.startsWith('create')) await take(action[1]);
    // Most steps go for a mutation that is missing, or try an action that has yet to do anything. The rest prepare for those.
    const eager = state.draw.chance(0.6)
      ? actions.filter(({ name }) => left.includes(name) || !(fruitful.has(name) || calls.has(`mutation ${name}`)))
      : [];
    const { name, action } = state.draw.pick(
      eager.length > 0 ? eager : actions.filter((each) => state.draw.chance(each.action[0] / 3)),
    );
    const before = accepted;
    await take(action[1]);
    if (accepted > before) fruitful.add(name);
  }

  const readers = [...simulation.admins(sim), ...simulation.people(sim)].slice(0, 2);
  const readings = [
    ...simulation.readingsIn(sim).map((reading) => ({ ...reading, root: 'query' as const })),
    ...[
      ...rootFields('subscription').flatMap((field) =>
        simulation.needsArguments(field) ? [] : { field: field.name, args: {}, by: null },
      ),
      ...parts.flatMap(({ feeds }) => feeds?.(sim) ?? []),
    ].map((reading) => ({ ...reading, root: 'subscription' as const })),
  ];
  for (const { by, ...reading } of readings) for (const reader of by ? [by] : readers) keep({ ...reading, by: reader });
  await database.end();
  return calls;
}
