import { finishedGames, needed, type Part, resultOf, type Sim } from '../../../simulation';

interface DumpPage {
  readonly lines: string;
  readonly endCursor: string | null;
  readonly hasNextPage: boolean;
}

interface Dumped {
  readonly id: string;
  readonly ruling: string | null;
  readonly players: readonly { readonly ruled: { readonly total: number; readonly won: boolean } }[];
  readonly rounds: readonly { readonly seats: readonly { readonly playerId: string }[] }[];
}

async function checkDump(sim: Sim): Promise<void> {
  const dumped: Dumped[] = [];
  let page: DumpPage = { lines: '', endCursor: null, hasNextPage: true };
  while (page.hasNextPage) {
    page = needed(await sim.ask<DumpPage>(null, 'dump', { after: page.endCursor }, 'lines endCursor hasNextPage'));
    dumped.push(...page.lines.split('\n').flatMap((line) => (line ? [JSON.parse(line) as Dumped] : [])));
  }
  for (const { id, ruling, players, rounds } of dumped) {
    const game = finishedGames(sim).find((each) => each.id === id);
    sim.check('secrets', 'the dump holds only public games that have finished', game?.setup.visibility, 'PUBLIC', id);
    const result = game && resultOf(sim, game);
    const expected = result?.voided ? 'VOIDED' : result?.isRuled ? 'ADJUSTED' : null;
    sim.check('results', 'the dump says which games were voided or adjusted', ruling, expected, id);
    const [ruled, counted] = [
      players.map((each) => each.ruled),
      result?.seats.map(({ total, won }) => ({ total, won })),
    ];
    sim.check('results', 'the dump gives each total and win as ruled', ruled, counted, id);
    const credited = game?.seats.map(({ playerId }, at) => rounds.map(({ seats }) => seats[at]?.playerId === playerId));
    const sat = game?.seats.map(({ since }) => rounds.map((_, index) => index + 1 >= since));
    sim.check('results', 'the dump credits each round to whoever sat for it', credited, sat, id);
  }
}

export const part: Part = { actions: { 'download the dump': [0.3, checkDump] } };
