import { finishedGames, needed, type Part, resultOf, type Sim } from '../../../simulation';

interface DumpPage {
  readonly lines: string;
  readonly endCursor: string | null;
  readonly hasNextPage: boolean;
}

async function checkDump(sim: Sim): Promise<void> {
  const dumped: { id: string; ruling: string | null }[] = [];
  let page: DumpPage = { lines: '', endCursor: null, hasNextPage: true };
  while (page.hasNextPage) {
    page = needed(await sim.ask<DumpPage>(null, 'dump', { after: page.endCursor }, 'lines endCursor hasNextPage'));
    dumped.push(...page.lines.split('\n').flatMap((line) => (line ? [JSON.parse(line) as (typeof dumped)[0]] : [])));
  }
  for (const { id, ruling } of dumped) {
    const game = finishedGames(sim).find((each) => each.id === id);
    sim.check('secrets', 'the dump holds only public games that have finished', game?.setup.visibility, 'PUBLIC', id);
    const result = game && resultOf(sim, game);
    const expected = result?.voided ? 'VOIDED' : result?.isRuled ? 'ADJUSTED' : null;
    sim.check('results', 'the dump says which games were voided or adjusted', ruling, expected, id);
  }
}

export const part: Part = { actions: { 'download the dump': [0.3, checkDump] } };
