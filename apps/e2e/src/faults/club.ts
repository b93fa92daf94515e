import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { ServerProcess } from '@papayoo/testing';
import type { Claim } from './ledger';
import { type Arena, insist, playSeat, signIn } from './players';

const SHEET_ROUNDS = 20;
const PACE_MS = 500;

/** Writes one score sheet after another. */
export async function keepSheets(arena: Arena, again: () => boolean): Promise<void> {
  const { token } = await signIn(arena);
  do {
    const id = randomUUID();
    await insist(
      arena,
      token,
      `mutation { shareScoreSheet(input: { id: "${id}", names: ["A", "B", "C"], rounds: 99 }) { id } }`,
    );
    const scores: number[][] = [];
    do {
      const first = arena.luck.below(251);
      const points = [first, 250 - first, 0];
      const record = `mutation ($round: Int!, $points: [Int!]!, $commandId: ID) {
        recordRound(sheetId: "${id}", round: $round, points: $points, commandId: $commandId) { id } }`;
      await insist(arena, token, record, { round: scores.push(points), points });
      await sleep(PACE_MS, null, { signal: arena.signal });
    } while (scores.length < SHEET_ROUNDS && again());
    // A round that was stored twice would show only in the seq.
    const answer = { scoreSheet: { seq: scores.length + 1, scores } };
    arena.ledger.claims.push({ kind: 'sheets', query: `{ scoreSheet(id: "${id}") { seq scores } }`, answer });
  } while (again());
}

interface Table {
  readonly gameId: string | null;
  readonly entrants: readonly { readonly player: { readonly id: string } }[];
}

/** Six people play one online tournament after another, each of one sitting at two tables. */
export async function holdSittings(arena: Arena, again: () => boolean): Promise<void> {
  const organiser = await signIn(arena);
  const players = await Promise.all(Array.from({ length: 6 }, () => signIn(arena)));
  const leisurely: Arena = {
    ...arena,
    isSlow: () => false,
    get thinkMs() {
      return again() ? 2 * PACE_MS : 0;
    },
  };
  do {
    const create = `mutation ($commandId: ID) { made: createTournament(input: { name: "Fault test", sittings: 1, rounds: 1,
      tableSize: 3, turnSeconds: ${arena.turnSeconds}, arrivalSeconds: 600, commandId: $commandId }) { id } }`;
    const { id } = (await insist<{ made: { id: string } }>(arena, organiser.token, create)).made;
    const tell = (token: string, mutation: string) =>
      insist(
        arena,
        token,
        `mutation ($commandId: ID) { ${mutation}(tournamentId: "${id}", commandId: $commandId) { id } }`,
      );
    for (const { token } of players) await tell(token, 'joinTournament');
    await tell(organiser.token, 'startSitting');

    let tables: readonly Table[];
    const seating = `{ tournament(id: "${id}") { sittings { tables { gameId entrants { player { id } } } } } }`;
    do {
      await sleep(PACE_MS / 5, null, { signal: arena.signal });
      const { tournament } = await insist<{ tournament: { sittings: { tables: Table[] }[] } }>(
        arena,
        organiser.token,
        seating,
      );
      tables = tournament.sittings.flatMap((sitting) => sitting.tables);
    } while (tables.some(({ gameId }) => gameId === null));

    const arrive =
      'mutation ($gameId: ID!, $entropy: String!, $commandId: ID) { addEntropy(gameId: $gameId, entropy: $entropy, commandId: $commandId) { seq } }';
    arena.ledger.games.push(...tables.flatMap(({ gameId }) => gameId ?? []));
    await Promise.all(
      players.map(async (player) => {
        const gameId = tables.find(({ entrants }) => entrants.some((each) => each.player.id === player.id))?.gameId;
        if (!gameId) throw new Error(`An entrant of tournament ${id} has no table`);
        await insist(arena, player.token, arrive, { gameId, entropy: randomUUID() });
        await playSeat(leisurely, player, gameId);
      }),
    );
    const sittings = [{ ended: true, tables: tables.map(({ gameId }) => ({ gameId })) }];
    arena.ledger.claims.push({
      kind: 'sittings',
      query: `{ tournament(id: "${id}") { sittings { ended tables { gameId } } standings { roundsPlayed } } }`,
      answer: { tournament: { sittings, standings: players.map(() => ({ roundsPlayed: 1 })) } },
    });
  } while (again());
}

/** Asks a server that has just started, and so knows only what the database holds. Returns the claims that fail. */
export async function checkClaims(claims: readonly Claim[], [server]: readonly ServerProcess[]): Promise<string[]> {
  if (!server || claims.length === 0) return [];
  await server.restart();
  // Ratings and standings follow the last games in the background.
  const end = Date.now() + 30_000;
  const broken: string[] = [];
  for (const { query, answer } of claims) {
    let found = await server.anonymous.send(query);
    while (!isDeepStrictEqual(found.data, answer) && Date.now() < end)
      found = await sleep(200).then(() => server.anonymous.send(query));
    if (!isDeepStrictEqual(found.data, answer))
      broken.push(`${query} gives ${JSON.stringify(found)}, not ${JSON.stringify(answer)}`);
  }
  await server.stop('SIGKILL');
  return broken;
}

export function countClaims(claims: readonly Claim[]): Record<Claim['kind'], number> {
  const count = (kind: Claim['kind']) => claims.filter((claim) => claim.kind === kind).length;
  return { sheets: count('sheets'), sittings: count('sittings'), ratings: count('ratings') };
}
