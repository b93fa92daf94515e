import { openTable, playSeat } from '@papayoo/testing';
import { ask, identity, mutate, type Stage } from './stage';

const FIGURES = 'line name games wins againstPar';

/** A group with a claimed line, a merge, an open doubt, a finished game, and sheets both finished and not. */
export async function freezeGroup({ server, keepAnswer }: Stage) {
  const [organiser, member] = [await server.guest('Gaby'), await server.guest('Papa')];
  const group = await ask<{ id: string; inviteCode: string }>(
    organiser,
    'mutation { createGroup(name: "Les Roux") { id inviteCode } }',
  );
  const tell = (mutation: string, args: string, by = organiser) =>
    mutate(by, `${mutation}(groupId: "${group.id}", ${args})`);
  await tell('addRosterLines', 'names: ["Christophe", "Mamie", "Chris", "Mamy Jo", "Mamie Jo"]');
  await tell('mergeRosterLines', 'line: 4, into: 2');
  await mutate(member, `joinGroup(inviteCode: "${group.inviteCode}")`);
  await tell('claimRosterLine', 'line: 2', member);
  for (const rounds of [1, 2]) {
    const input = `{ names: ["Gaby", "Chris", "Mamie"], rounds: ${rounds} }`;
    const { id } = await ask<{ id: string }>(organiser, `mutation { shareScoreSheet(input: ${input}) { id } }`);
    await tell('addGroupSheet', `sheetId: "${id}"`);
    await mutate(organiser, `recordRound(sheetId: "${id}", round: 1, points: [20, 80, 150])`);
  }
  await playSeat(member, await openTable(member, { groupId: group.id }));
  keepAnswer(
    member,
    `{ group(id: "${group.id}") { name myLines { number } doubts { line { number } } underWay { kind id }
      tally { ${FIGURES} } onSheets: tally(source: SHEETS) { ${FIGURES} } rosterChanges { nodes { kind name } } } }`,
  );
  return { ...group, organiser: identity(organiser), member: identity(member) };
}
