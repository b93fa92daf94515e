import {
  admins,
  damaged,
  isSealed,
  isUnfinished,
  type LoggedGame,
  needed,
  present,
  remembered,
  resultOf,
  seatIn,
  type Sender,
  type Sim,
} from '../../../simulation';

/** Someone who keeps a cursor, and the last seq that they were given of each game. */
interface Reader {
  readonly by: Sender;
  readonly isAdmin: boolean;
  cursor: string | null;
  readonly seqs: Record<string, number>;
  corrections: string | null;
  readonly voided: Record<string, boolean>;
}

interface Page<Node> {
  readonly nodes: readonly Node[];
  readonly pageInfo: { readonly endCursor: string; readonly hasNextPage: boolean };
}

const READERS = 3;
const PAGE_INFO = 'pageInfo { endCursor hasNextPage }';
const EVENTS = `nodes { event { gameId seq ... on CardsDealt { hands { cards } } } } ${PAGE_INFO}`;

const readers = remembered<Reader[]>('feed readers', () => []);
/** It is kept outside the crowd's memory, as a program's file outlives the server's disk. */
const lastCursors = new WeakMap<Sim, { cursor: string; seqs: Record<string, number> }>();

const isAdmin = (sim: Sim, by: Sender) => admins(sim).some(({ id }) => id === by?.id);

function mayList(sim: Sim, { by, isAdmin }: Reader, game: LoggedGame): boolean {
  const { setup } = game;
  if (seatIn(game, by?.id) ?? (setup.deals.from === 'RECORD' && setup.creator === by?.id)) return true;
  if (setup.deals.setId !== undefined && (isUnfinished(game) || isSealed(sim, game))) return false;
  return setup.visibility === 'PUBLIC' || (isAdmin && !isUnfinished(game));
}

/** Reads a page. Null if the reader's token no longer works. */
async function readPage(sim: Sim, reader: Reader, first: number): Promise<boolean | null> {
  type Entry = { event: { gameId: string; seq: number } };
  const page = await sim.ask<Page<Entry>>(reader.by, 'allEvents', { after: reader.cursor, first }, EVENTS);
  sim.check(
    'answers',
    'a cursor outlives restarts and rebuilds',
    sim.refusal === 'BAD_USER_INPUT',
    false,
    reader.cursor,
  );
  if (!page) return null;
  const games = new Map(sim.games.map((game) => [game.id, game]));
  for (const { gameId, seq } of page.nodes.map(({ event }) => event)) {
    const [last = 0, game] = [reader.seqs[gameId], games.get(gameId)];
    if (seq !== last + 1) sim.check('answers', 'allEvents skips and repeats nothing', seq, last + 1, gameId);
    if (!game || !mayList(sim, reader, game)) {
      sim.check('secrets', 'allEvents gives only games that its reader may list', gameId, null, reader.by?.name);
    }
    reader.seqs[gameId] = seq;
  }
  reader.cursor = page.pageInfo.endCursor;
  if (reader.by === null) lastCursors.set(sim, { cursor: reader.cursor, seqs: { ...reader.seqs } });
  return page.pageInfo.hasNextPage;
}

/** Those whose role has changed are left out, since a cursor is for one set of rights. */
function currentReaders(sim: Sim): Reader[] {
  const kept = readers(sim).filter((reader) => reader.isAdmin === isAdmin(sim, reader.by));
  readers(sim).splice(0, Infinity, ...kept);
  return kept;
}

function newReader(sim: Sim): Reader {
  const held = readers(sim);
  const admin = held.some((reader) => reader.isAdmin) ? undefined : admins(sim)[0];
  const by = held.some((reader) => reader.by === null) ? (admin ?? sim.draw.pick(present(sim))) : null;
  const reader = { by, isAdmin: isAdmin(sim, by), cursor: null, seqs: {}, corrections: null, voided: {} };
  held.push(reader);
  return reader;
}

/** A short page, so that cursors stop in the middle of games. */
export async function readSome(sim: Sim): Promise<void> {
  const held = currentReaders(sim);
  const reader = held.length < READERS ? newReader(sim) : sim.draw.pick(held);
  if ((await readPage(sim, reader, sim.draw.between(1, 40))) === null) {
    readers(sim).splice(readers(sim).indexOf(reader), 1);
  }
}

async function readCorrections(sim: Sim, reader: Reader): Promise<void> {
  type Correction = { gameId: string; ruled: { voided: boolean } | null };
  const selection = `nodes { gameId ruled { voided } } ${PAGE_INFO}`;
  for (let more = true; more;) {
    const page = needed(
      await sim.ask<Page<Correction>>(reader.by, 'corrections', { after: reader.corrections }, selection),
    );
    for (const { gameId, ruled } of page.nodes) reader.voided[gameId] = ruled?.voided ?? false;
    ({ endCursor: reader.corrections, hasNextPage: more } = page.pageInfo);
  }
}

/** One reader catches up, and must then hold every event and every void of the games that they may list. */
export async function checkAllEvents(sim: Sim): Promise<void> {
  const [reader] = sim.draw.shuffled(currentReaders(sim));
  if (!reader || damaged(sim).id !== null) return;
  let more: boolean | null = true;
  while (more) more = await readPage(sim, reader, 1000);
  if (more === null) return;
  await readCorrections(sim, reader);

  const hidden = (await sim.sql<{ id: string }>('SELECT game_id AS id FROM hidden_games')).map(({ id }) => id);
  const listed = sim.games.filter((game) => mayList(sim, reader, game) && !hidden.includes(game.id));
  const short = listed.filter(({ id, seq }) => reader.seqs[id] !== seq).map(({ id }) => id);
  sim.check('answers', 'allEvents gives every event of the games that its reader may list', short, [], reader.by?.name);
  const misruled = listed.filter(
    (game) => game.status === 'FINISHED' && resultOf(sim, game).voided !== (reader.voided[game.id] ?? false),
  );
  sim.check(
    'results',
    'corrections tell of every void and its reversal',
    misruled.map(({ id }) => id),
    [],
  );
}

/** A reader who was given an event that the restored database lacks must be told, and not carry on. */
export async function startAgainIfLost(sim: Sim): Promise<void> {
  const { cursor, seqs = {} } = lastCursors.get(sim) ?? {};
  lastCursors.delete(sim);
  const isAhead = Object.entries(seqs).some(([id, seq]) => seq > (sim.games.find((game) => game.id === id)?.seq ?? 0));
  if (!isAhead) return;
  await sim.ask(null, 'allEvents', { after: cursor }, PAGE_INFO);
  sim.check('answers', 'a cursor from after the backup is refused', sim.refusal !== null, true, cursor);
}
