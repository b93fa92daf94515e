import { ask, type Client } from '../../testing/scene';

export * from '../../testing/scene';

/** Makes a group that the others join. `tell` and `read` are the organiser's unless someone else is named. */
export async function groupOf(organiser: Client, ...others: Client[]) {
  const made = await ask(organiser, 'mutation { createGroup(name: "Les Martin") { id inviteCode } }');
  const { id, inviteCode } = made as { id: string; inviteCode: string };
  const join = (client: Client) => ask(client, `mutation { joinGroup(inviteCode: "${inviteCode}") { id } }`);
  for (const other of others) await join(other);
  const read = (fields: string, by = organiser) => ask(by, `{ group(id: "${id}") { ${fields} } }`);
  const tell = (mutation: string, args = '', by = organiser) =>
    ask(by, `mutation { ${mutation}(groupId: "${id}" ${args}) ${mutation === 'leaveGroup' ? '' : '{ id }'} }`);

  async function roster() {
    return ((await read('roster { number name }')) as { roster: { number: number; name: string }[] }).roster;
  }

  return {
    ...{ id, join, read, tell },
    names: async () => (await roster()).map(({ name }) => name),
    lineOf: async (name: string) => (await roster()).find((line) => line.name === name)?.number,

    /** Shares a sheet, writes all of its rounds, and returns its id. */
    async keepSheet(names: readonly string[], ...rounds: number[][]): Promise<string> {
      const share = 'mutation ($input: ShareScoreSheetInput!) { shareScoreSheet(input: $input) { id } }';
      const sheet = (await ask(organiser, share, { input: { names, rounds: rounds.length } })) as { id: string };
      await tell('addGroupSheet', `sheetId: "${sheet.id}"`);
      for (const [index, points] of rounds.entries()) {
        const args = `sheetId: "${sheet.id}", round: ${index + 1}, points: [${points.join()}]`;
        await ask(organiser, `mutation { recordRound(${args}) { id } }`);
      }
      return sheet.id;
    },

    /** As `[name, games, wins, against par]`, for those who have played. */
    async tally(args = 'source: SHEETS') {
      const { tally } = (await read(`tally(${args}) { name games wins againstPar }`)) as {
        tally: { name: string; games: number; wins: number; againstPar: number | null }[];
      };
      return tally.flatMap(({ name, games, wins, againstPar }) =>
        againstPar === null ? [] : [[name, games, wins, Math.round(againstPar * 100) / 100]],
      );
    },
  };
}
