import { type Action, needed, playOn, remembered, resultOf, type Sim } from '../../../simulation';
import { anyName, evenings } from '../../tournaments/simulation/evening';
import { anyGroup, membersOf, type Visit } from './group';
import { createSeason } from './seasons';

/** Games that one member played from end to end, with the times between which nothing else was played. */
const tables = remembered<{ groupId: string; gameId: string; from: string; to: string }[]>('group tables', () => []);

async function playTable(sim: Sim): Promise<void> {
  const { id: groupId, member } = await anyGroup(sim);
  const own = await sim.ask<{ myLines: object[] }>(member, 'group', { id: groupId }, 'myLines { number }');
  needed(own?.myLines[0]);
  await sim.wait(1);
  const from = new Date(sim.now()).toISOString();
  const input = { seatCount: 3, rounds: 1, visibility: 'PRIVATE', groupId };
  const { id: gameId } = needed(await sim.send<{ id: string }>(member, 'createGame', { input }, 'id'));
  await sim.send(member, 'addEntropy', { gameId, entropy: gameId });
  for (const level of ['EASY', 'EASY']) await sim.send(member, 'addBot', { gameId, level });
  const game = needed(sim.games.find(({ id }) => id === gameId));
  await playOn(sim, game);
  await sim.wait(1);
  if (game.status === 'FINISHED') tables(sim).push({ groupId, gameId, from, to: new Date(sim.now()).toISOString() });
}

interface Line {
  readonly games: number;
  readonly wins: number;
  readonly againstPar: number;
}

const played = (tally: readonly Line[]) =>
  tally.filter(({ games }) => games > 0).map(({ games, wins, againstPar }) => [games, wins, againstPar.toFixed(6)]);

export async function checkTallies(sim: Sim): Promise<void> {
  for (const { groupId, gameId, from, to } of tables(sim).slice(-3)) {
    const [reader = null] = await membersOf(sim, groupId);
    const selection = `tally(from: "${from}", to: "${to}") { games wins againstPar }`;
    const shown = await sim.ask<{ tally: Line[] }>(reader, 'group', { id: groupId }, selection);
    const game = sim.games.find(({ id }) => id === gameId);
    if (!shown || !game) continue;
    const { voided, seats } = resultOf(sim, game);
    const own = seats.slice(0, voided ? 0 : 1);
    const expected = own.map(({ total, won }) => ({ games: 1, wins: Number(won), againstPar: total - 250 / 3 }));
    sim.check('results', "a group's tally has its games as ruled", played(shown.tally), played(expected), gameId);
  }
}

/** A finished sheet of three people of the roster. */
export async function keepSheet(sim: Sim, { lines: all, member, asMember }: Visit) {
  const lines = all.slice(0, 3);
  if (lines.length < 3) await asMember('addRosterLines', { names: [anyName(sim), anyName(sim), anyName(sim)] });
  needed(lines[2]);
  const id = `sheet-${sim.draw.between(0, 2 ** 40)}`.padEnd(32, '-');
  const input = { id, names: lines.map(() => anyName(sim)), rounds: 1 };
  const { id: sheetId } = needed(await sim.send<{ id: string }>(member, 'shareScoreSheet', { input }, 'id'));
  needed(await asMember('addGroupSheet', { sheetId, lines }));
  await sim.send(member, 'recordRound', { sheetId, round: 1, points: [0, 100, 150] });
  return { sheetId, lines };
}

async function removeSheet(sim: Sim): Promise<void> {
  const visit = await anyGroup(sim);
  const tally = async () =>
    played(needed(await visit.read<{ tally: Line[] }>('tally(source: SHEETS) { games wins againstPar }')).tally);
  const before = await tally();
  const { sheetId } = await keepSheet(sim, visit);
  const games = (rows: typeof before) => rows.reduce((sum, [count]) => sum + Number(count), 0);
  sim.check(
    'results',
    "a group's finished sheet counts for each of its players",
    games(await tally()),
    games(before) + 3,
    sheetId,
  );
  needed(await visit.asOrganiser('removeGroupSheet', { sheetId }));
  sim.check(
    'undoing',
    'a sheet that is taken out of a group leaves its tally as it was',
    await tally(),
    before,
    sheetId,
  );
}

async function addChallenge(sim: Sim): Promise<void> {
  const { member, asMember } = await anyGroup(sim);
  const { id } = needed(await sim.send<{ id: string }>(member, 'createChallenge', {}, 'id'));
  await asMember('addGroupChallenge', { challengeId: id });
}

async function enterLines(sim: Sim): Promise<void> {
  const { id: seasonId, creator } = await createSeason(sim, true);
  const season = await sim.ask<{ group: { roster: { number: number; name: string }[] } | null }>(
    creator,
    'season',
    { id: seasonId },
    'group { roster { number name } }',
  );
  const lines = needed(season?.group)
    .roster.flatMap(({ number, name }) => (name === '' ? [] : number))
    .slice(0, 8);
  const input = { name: anyName(sim), sittings: 1, inPerson: true, seasonId };
  const { id } = needed(await sim.send<{ id: string }>(creator, 'createTournament', { input }, 'id'));
  evenings(sim).push({ id, creatorId: creator.id, inPerson: true, seasonId });
  await sim.wait(0);
  await sim.send(creator, 'enterRosterLines', { tournamentId: id, lines });
}

export const PLAY: Readonly<Record<string, Action>> = {
  'play in a group': [0.3, playTable],
  addGroupSheet: [0.2, async (sim) => keepSheet(sim, await anyGroup(sim))],
  removeGroupSheet: [0.15, removeSheet],
  addGroupChallenge: [0.05, addChallenge],
  enterRosterLines: [0.1, enterLines],
};
