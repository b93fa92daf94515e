import { addEntrants, createTournament, type Guest, playSeat, readTournament, tell } from '@papayoo/testing';
import { ask, identity, mutate, register, type Stage, until } from './stage';

interface Table {
  readonly gameId: string;
  readonly sheetId: string;
  readonly sheetKey: string;
  readonly over: boolean;
  readonly entrants: readonly { readonly player: { readonly id: string } | null }[];
}

const NAMES = ['Zoé Martin', 'Luc Bernard', 'Ana Li', 'Éloi Petit', 'Inès Durand', 'Max Roux', 'Léa Morel', '花子'];
const STANDING = 'rank againstPar points roundsPlayed roundsMissed tablesWon penaltyPoints';
const EVENING = `{ name status inPerson season { name } entrants { number name attendance player { id } }
  sittings { number ended tables { number gameId sheetId totals over contested entrants { number } } }
  standings { ${STANDING} entrant { number } } penalties { points reason lifted } }`;
const SHEET = '{ names rounds scores totals contestedRounds over entries { id round points replaces } }';

async function tablesOf(organiser: Guest, id: string): Promise<[Table, Table]> {
  const { sittings } = (await readTournament(organiser, id)) as { sittings: { tables: [Table, Table] }[] };
  const latest = sittings.at(-1);
  if (!latest) throw new Error('No sitting has started.');
  return latest.tables;
}

/** A season with one evening finished, and another whose sitting has a finished table and a contested sheet. */
export async function freezeSeason({ server, keepAnswer }: Stage) {
  const organiser = await register(server, 'Olga');
  const zoe = await server.guest('Zoé');
  const season = await ask<{ id: string; inviteCode: string }>(
    organiser,
    'mutation { createSeason(name: "Hiver au club") { id inviteCode } }',
  );
  const write = ({ sheetId, sheetKey }: Table, round: number, points: string) =>
    mutate(
      server.anonymous,
      `recordRound(sheetId: "${sheetId}", key: "${sheetKey}", round: ${round}, points: [${points}], replaces: [])`,
    );
  async function startEvening(name: string) {
    const id = await createTournament(organiser, { name, inPerson: true, sittings: 1, rounds: 2, seasonId: season.id });
    await addEntrants(organiser, id, NAMES);
    await tell(zoe, id, 'joinTournament', 'entrant: 1');
    await tell(organiser, id, 'startSitting');
    keepAnswer(organiser, `{ tournament(id: "${id}") ${EVENING} }`);
    return { id, tables: await tablesOf(organiser, id) };
  }

  const past = await startEvening('Soirée de novembre');
  await tell(organiser, past.id, 'givePenalty', 'entrant: 2, points: 20, reason: "A test penalty"');
  for (const table of past.tables) for (const round of [1, 2]) await write(table, round, '10, 40, 80, 120');

  const { id, tables } = await startEvening('Soirée de décembre');
  const [done, contested] = tables;
  for (const round of [1, 2]) await write(done, round, '0, 50, 100, 100');
  for (const points of ['60, 70, 80, 40', '70, 60, 80, 40']) await write(contested, 1, points);

  const sheet = { id: contested.sheetId, key: contested.sheetKey };
  keepAnswer(server.anonymous, `{ scoreSheet(id: "${sheet.id}", key: "${sheet.key}") ${SHEET} }`);
  keepAnswer(
    organiser,
    `{ season(id: "${season.id}") { name canOrganise organisers { id } tournaments { id status }
      standings { ${STANDING} name player { id } evenings byEvening } } }`,
  );
  return { ...season, organiser: identity(organiser), names: NAMES, tournament: id, sheet };
}

/** A sitting on the same deals, in which one table has finished and the other is in the middle of its round. */
export async function freezeOnlineSitting({ server, keepAnswer }: Stage) {
  const organiser = await server.guest('Oscar');
  const people = await Promise.all(['Ada', 'Béa', 'Cy', 'Dan', 'Eve', 'Flo'].map((name) => server.guest(name)));
  const terms = { sittings: 1, tableSize: 3, sameDeals: true, turnSeconds: 600, arrivalSeconds: 600 };
  const id = await createTournament(organiser, { name: 'En ligne', ...terms });
  for (const player of people) await tell(player, id, 'joinTournament');
  await tell(organiser, id, 'startSitting');
  const [done, playing] = await tablesOf(organiser, id);
  const seatedAt = ({ entrants }: Table) =>
    people.filter((each) => entrants.some(({ player }) => player?.id === each.id));
  for (const table of [done, playing]) {
    for (const player of seatedAt(table)) {
      await mutate(player, `addEntropy(gameId: "${table.gameId}", entropy: "${player.id}")`);
    }
  }
  await Promise.all(seatedAt(done).map((player) => playSeat(player, done.gameId)));
  // The first to stop leaves the other two waiting for ever.
  await Promise.race(seatedAt(playing).map((player) => playSeat(player, playing.gameId, ({ seq }) => seq > 50)));
  await until(async () => (await tablesOf(organiser, id))[0].over);

  keepAnswer(organiser, `{ tournament(id: "${id}") ${EVENING} }`);
  keepAnswer(server.anonymous, `{ game(id: "${done.gameId}") { id } }`);
  // Not its seq, since a server that starts adds an event to restart the turn's clock.
  for (const player of seatedAt(playing)) {
    keepAnswer(player, `{ game(id: "${playing.gameId}") { state { waitingFor trick { card } seats { hand } } } }`);
  }
  const players = seatedAt(playing).map(identity);
  return { id, organiser: identity(organiser), finished: done.gameId, running: playing.gameId, players };
}
