import { LIMITS } from '@papayoo/guard';
import { type Arguments, documentFor, rootField, type Sender } from '@papayoo/server/simulation';
import { runSql } from '@papayoo/testing';
import { isRequiredArgument } from 'graphql';
import { progress } from '../report';
import type { Call, Stage } from './stage';

/** Entrants in each day's deals for a year, and on the last day. The product sets no limit. */
const DAILY = { days: 365, entrants: 200, onTheLastDay: 10_000 };

const times = <Item>(length: number, make: (number: number) => Item) => Array.from({ length }, (_, at) => make(at + 1));
const namesFor = (count: number) =>
  times(count, (number) =>
    `Joueuse ${number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))} `.padEnd(40, 'é'),
  );
const pointsFor = (seats: number) => times(seats, (seat) => (seat === 1 ? 250 - 10 * (seats - 1) : 10));

/** Made-up results, written straight into the read model. Half of their players are guests. */
const DAILY_RESULTS = `
  INSERT INTO players (id, name, name_key, handle, command_key)
  SELECT 'p' || n, 'P' || n, 'p' || n, CASE WHEN n % 2 = 0 THEN 'p' || n END, '' FROM generate_series(1, ${DAILY.onTheLastDay}) n;
  INSERT INTO deal_sets (id, day, deal_count, commitment, bot_version, opens_at, closes_at, revision)
  SELECT 'daily-' || day, day, 4, '', 1, day::date, day::date + 1, CASE n WHEN 1 THEN ${DAILY.onTheLastDay} ELSE ${DAILY.entrants} END
  FROM generate_series(1, ${DAILY.days}) n, to_char(date '2026-01-01' - n, 'YYYY-MM-DD') day;
  INSERT INTO deal_set_entries (set_id, player_id, game_id, revision, field, points, adjustment, passes)
  SELECT id, 'p' || n, id || n, n, 'PEOPLE', ARRAY[random() * 250, random() * 250, random() * 250, random() * 250]::int[], 0, '{}'
  FROM deal_sets, generate_series(1, revision) n WHERE day < '2026';
  ANALYZE`;

interface Seated {
  readonly sittings: { tables: { sheetId: string; entrants: object[] }[] }[];
}

/** One person's things, each as large as its limit allows, and made when an operation first needs it. */
export function createLargest(stage: Stage, by: NonNullable<Sender>, gameId: string, made = new Map<string, string>()) {
  const once = (what: string, make: () => Promise<string>) => async (): Promise<string> => {
    if (!made.has(what)) {
      progress(`Making ${what}`);
      made.set(what, await make());
    }
    return made.get(what) ?? '';
  };

  async function send<Result = { id: string }>(field: string, args: Arguments, selection = 'id'): Promise<Result> {
    const { data, errors } = await stage.send(
      { root: 'mutation', field, args, by },
      documentFor('mutation', field, args, selection),
    );
    if (errors) throw new Error(`${field}: ${JSON.stringify(errors)}`);
    return data?.['answer'] as Result;
  }

  /** In person, with a round written at each table of each sitting that is played. */
  async function evening(entrants: number, input: Arguments, played: number): Promise<string> {
    const { id: tournamentId } = await send('createTournament', {
      input: { name: 'Soirée', inPerson: true, rounds: 1, ...input },
    });
    await send('addEntrants', { tournamentId, names: namesFor(entrants) }, 'number');
    for (let sitting = 0; sitting < played; sitting++) {
      const { sittings } = await send<Seated>(
        'startSitting',
        { tournamentId },
        'sittings { tables { sheetId entrants { number } } }',
      );
      for (const { sheetId, entrants: seated } of sittings.at(-1)?.tables ?? []) {
        await send('recordRound', { sheetId, round: 1, points: pointsFor(seated.length) });
      }
    }
    return tournamentId;
  }

  const emptyGroup = once('a group', async () => (await send('createGroup', { name: 'Club' })).id);
  const season = once('a season', async () => {
    const { id: seasonId } = await send('createSeason', { name: 'Saison', groupId: await emptyGroup() });
    for (let count = 0; count < 60; count++) await evening(200, { sittings: 1, tableSize: 8, seasonId }, 1);
    return seasonId;
  });
  const group = () => season().then(emptyGroup);
  const tournament = once('a tournament', async () => {
    const tournamentId = await evening(200, { sittings: 12, tableSize: 8 }, 11);
    return (await send('startSitting', { tournamentId })).id;
  });

  /** By the stem of the argument that names each. */
  const things: Readonly<Record<string, () => Promise<string>>> = {
    game: () => Promise.resolve(gameId),
    tournament,
    season,
    group,
    sheet: once('a sheet', async () => {
      const { id: sheetId } = await send('shareScoreSheet', { input: { names: namesFor(8), rounds: 99 } });
      for (let entry = 0; entry < 450; entry++) {
        await send('recordRound', {
          sheetId,
          round: (entry % 98) + 1,
          points: [entry % 250, 250 - (entry % 250), 0, 0, 0, 0, 0, 0],
        });
      }
      return sheetId;
    }),
  };
  const dailyResults = once('a year of daily deals', () =>
    runSql(stage.databaseUrl, DAILY_RESULTS).then(() => 'daily-2025-12-31'),
  );

  async function read(field: string, id: string, selected: string): Promise<unknown> {
    const { data } = await stage.send(
      { root: 'query', field, args: { id }, by },
      documentFor('query', field, { id }, selected),
    );
    return (data?.['answer'] as Arguments)[selected];
  }

  const months = times(
    12,
    (month) =>
      `m${month}: dailyMonth(month: "2025-${String(month).padStart(2, '0')}") { standings(first: 100) { rank score player { name } } myStanding { rank } }`,
  );
  const openEvening = async (entrants: number, sittings: number) => ({
    tournamentId: await evening(entrants, { sittings }, 0),
  });

  /** Arguments that are large in a way which the schema does not tell. */
  const BY_HAND: Readonly<Record<string, () => Promise<Arguments | (Pick<Call, 'query'> & { args: Arguments })>>> = {
    dailyMonth: () =>
      dailyResults().then(() => ({ args: {}, query: `{ answer: ${months.join(' ').slice('m1:'.length)} }` })),
    dealSet: async () => ({ id: await dailyResults() }),
    groupByLink: async () => ({ inviteCode: await read('group', await group(), 'inviteCode') }),
    createChallenge: () => Promise.resolve({ dealCount: LIMITS.dealsInChallenge, hours: LIMITS.challengeHours }),
    importGame: async () => ({ input: { record: await read('game', gameId, 'record') } }),
    // The search is longest where repeats cannot be avoided.
    drawSeating: () => openEvening(13, 3),
    startSitting: () => openEvening(200, 12),
    addEntrants: async () => ({ ...(await openEvening(1, 12)), names: namesFor(200).slice(1) }),
    readNameList: async () => ({
      ...(await openEvening(1, 1)),
      text: namesFor(999)
        .map((name, at) => `${at};${name};oui`)
        .join('\n'),
    }),
    saveSheetBackup: () =>
      Promise.resolve({
        id: 'the-largest-of-backups',
        names: namesFor(8),
        text: JSON.stringify('x'.repeat(LIMITS.sheetBackupBytes - 1000)),
      }),
    playersChanged: () => Promise.resolve({ ids: times(LIMITS.pageSize, (number) => `p${number}`) }),
    answer: async () => ({
      query: `{ tournament(id: "${await tournament()}") { standings { rank entrant { name } } } }`,
    }),
  };

  const stemFor = (field: string, argument: string) =>
    Object.keys(things).find(
      (stem) => argument === `${stem}Id` || (argument === 'id' && field.toLowerCase().includes(stem)),
    );

  return {
    /** Whether it can make a call of this field with no help from the simulation. */
    covers: ({ root, field }: Pick<Call, 'root' | 'field'>): boolean =>
      field in BY_HAND ||
      (root !== 'mutation' &&
        rootField(root, field)
          .args.filter(isRequiredArgument)
          .every(({ name }) => stemFor(field, name))),

    /** The simulation's call, made about the largest things instead, and the one that is written by hand. */
    async callsLike({ root, field }: Pick<Call, 'root' | 'field'>, rehearsed: Arguments = {}): Promise<Call[]> {
      const args = { ...rehearsed };
      for (const { name } of rootField(root, field).args) {
        const thing = things[stemFor(field, name) ?? ''];
        if (thing) args[name] = await thing();
      }
      const written = await BY_HAND[field]?.();
      const call = { root, field, args, by };
      const isWhole = rootField(root, field).args.every((arg) => !isRequiredArgument(arg) || arg.name in args);
      return [
        ...(isWhole ? [call] : []),
        ...(written ? [{ ...call, ...('args' in written ? written : { args: written }) } as Call] : []),
      ];
    },
  };
}
