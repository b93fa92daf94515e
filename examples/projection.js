// Counts each player's games and wins in a file, from the feed of all events: node projection.js URL FILE [--follow]
// Kill it whenever you like. With an admin's PAPAYOO_TOKEN it also counts the games that are not public.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const [url = 'http://127.0.0.1:4000', file = 'projection.json', follow] = process.argv.slice(2);
const token = process.env.PAPAYOO_TOKEN;
const fresh = () => ({ events: null, corrections: null, games: {}, rulings: {} });
let saved = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : fresh();

const QUERY = `query ($events: String, $corrections: String) {
  events: allEvents(after: $events, first: 1000) { damaged pageInfo { endCursor hasNextPage } nodes { event {
    __typename gameId seq hash
    ... on GameCreated { origin demo }
    ... on GameFinished { winners state { papayoo seats { player { id } } } } } } }
  corrections(after: $corrections) { pageInfo { endCursor hasNextPage } nodes {
    gameId kind ruled { voided standings { seat won } } } } }`;

/** Asks until the server answers, since it may be restarting. */
async function read() {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  for (;;) {
    const body = JSON.stringify({ query: QUERY, variables: { events: saved.events, corrections: saved.corrections } });
    const sent = fetch(new URL('/graphql', url), {
      method: 'POST',
      headers,
      body,
      signal: AbortSignal.timeout(30_000),
    });
    const { data, errors: [error] = [] } = await sent.then((answer) => answer.json()).catch(() => ({}));
    if (data && !error) return data;
    const { code = 'UNAVAILABLE', reason, retryAfterMs = 500 } = error?.extensions ?? {};
    if (reason === 'CURSOR_LOST') saved = fresh();
    else if (!['UNAVAILABLE', 'RATE_LIMITED'].includes(code)) throw new Error(error.message);
    console.error(
      reason === 'CURSOR_LOST'
        ? 'The server has lost what was read. Starting again.'
        : (error?.message ?? `${url} does not answer.`),
    );
    await sleep(retryAfterMs);
  }
}

function apply({ __typename, gameId, seq, hash, origin, demo, winners, state }) {
  const game = (saved.games[gameId] ??= { seq: 0, counts: origin === 'PLAYED' && !demo });
  if (seq !== ++game.seq) throw new Error(`Game ${gameId} gave event ${seq} in place of ${game.seq}.`);
  game.hash = hash;
  // The server's statistics leave out tables of eight that play with no Papayoo.
  if (__typename === 'GameFinished' && game.counts && state.papayoo) {
    Object.assign(game, { winners, players: state.seats.map(({ player }) => player.id) });
  }
}

for (let more = true; more || follow;) {
  if (!more) await sleep(250);
  const { events, corrections } = await read();
  for (const id of events.damaged) console.error(`The log of game ${id} is damaged.`);
  for (const { event } of events.nodes) apply(event);
  for (const { gameId, kind, ruled } of corrections.nodes) {
    if (kind === 'TAKEN_DOWN') Reflect.deleteProperty(saved.games, gameId);
    else saved.rulings[gameId] = ruled;
  }
  more = events.pageInfo.hasNextPage || corrections.pageInfo.hasNextPage;
  if (saved.events === events.pageInfo.endCursor && saved.corrections === corrections.pageInfo.endCursor) continue;
  Object.assign(saved, { events: events.pageInfo.endCursor, corrections: corrections.pageInfo.endCursor });
  // The cursors and what they led to are replaced together, so no crash can count an event twice.
  writeFileSync(`${file}.new`, JSON.stringify(saved), { flush: true });
  renameSync(`${file}.new`, file);
}

const totals = {};
for (const [id, { players = [], winners }] of Object.entries(saved.games)) {
  const ruled = saved.rulings[id];
  for (const [index, player] of (ruled?.voided ? [] : players).entries()) {
    const total = (totals[player] ??= { games: 0, wins: 0 });
    total.games++;
    if (ruled ? ruled.standings[index].won : winners.includes(index + 1)) total.wins++;
  }
}
console.log(JSON.stringify(totals, null, 2));
