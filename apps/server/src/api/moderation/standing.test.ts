import { startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { appeal, ask, claim, decideAppeal, outcomeOf, person, settle } from './testing/scene';

let server, ada, mia, max;
beforeAll(async () => {
  server = await startTestServer();
  ada = await person(server, 'Ada');
  [mia, max] = [await person(server, 'Mia', 'MODERATOR'), await person(server, 'Max', 'MODERATOR')];
});
afterAll(() => server.close());

const reportName = async ({ id }) =>
  (await ask(ada, `mutation { report(input: { kind: NAME, playerId: "${id}", text: "Look." }) { id } }`)).id;

describe('the last admin', () => {
  const suspend = ({ id }) =>
    ask(server.admin, `mutation { suspendPlayer(playerId: "${id}", hours: 1, reason: "No.") { createdAt } }`);

  it('is not suspended, demoted or erased by any way in, until there is another', async () => {
    const chief = await person(server, 'Chief', 'ADMIN');
    const id = await reportName(chief);
    const ways = [
      () => settle(mia, id, { kind: 'SUSPEND', seat: 1, hours: 87_600 }),
      () => suspend(chief),
      () => ask(server.admin, `mutation { setRole(playerId: "${chief.id}", role: MODERATOR) { id } }`),
      () => ask(chief, `mutation { setRole(playerId: "${chief.id}", role: PLAYER) { id } }`),
      () => ask(chief, 'mutation { eraseAccount }'),
    ];
    // An admin who is suspended is no other.
    await suspend(await person(server, 'Resting', 'ADMIN'));
    for (const way of ways) expect(await outcomeOf(way())).toBe('LAST_ADMIN');
    expect(await ask(chief, '{ account { suspendedUntil } }')).toEqual({ suspendedUntil: null });
    expect(await ask(mia, `{ case(gameId: "${id}") { status } }`)).toEqual({ status: 'OPEN' });

    await person(server, 'Heir', 'ADMIN');
    expect([await outcomeOf(ways[0]()), await outcomeOf(ways[4]())]).toEqual(['OK', 'OK']);
  });
});

describe('reversing a name reset', () => {
  const renameBy = ({ id }, name) =>
    ask(server.admin, `mutation { renamePlayer(playerId: "${id}", name: "${name}") { createdAt } }`);

  /** Returns the way to reverse it. */
  async function reset(player) {
    const id = await reportName(player);
    const ruling = await settle(mia, id, { kind: 'RESET_NAME', seat: 1 });
    return async () => {
      await appeal(player, id, ruling);
      await claim(max, id);
      await decideAppeal(max, id, { ruling });
    };
  }

  async function nameOf(player) {
    const { name } = await ask(player, '{ me { name } }');
    return `${name}, ${(await server.services.accounts.nameLockedUntil(player.id)) ? 'locked' : 'free'}`;
  }

  it.each([
    ['reset undo1', 'Rude, free'],
    ['admin reset undo1', 'Lamb, locked'],
    ['reset admin undo1', 'Lamb, locked'],
    ['reset reset undo1', 'Incognito, locked'],
    ['reset reset undo2', 'Incognito, locked'],
    ['reset reset undo1 undo2', 'Rude, free'],
    ['reset reset undo2 undo1', 'Rude, free'],
    ['reset admin reset undo1 undo2', 'Lamb, locked'],
  ])('after %s leaves %s', async (steps, left) => {
    const rude = await person(server, 'Rude');
    const undoers = [];
    for (const step of steps.split(' ')) {
      if (step === 'reset') undoers.push(await reset(rude));
      else if (step === 'admin') await renameBy(rude, 'Lamb');
      else await undoers[step.at(-1) - 1]();
    }
    expect(await nameOf(rude)).toBe(left);
    await ask(rude, 'mutation { eraseAccount }');
    expect(await server.services.database.prisma.formerName.count()).toBe(0);
  });
});

it('has the audit find nothing wrong with reports', async () => {
  await reportName(mia);
  const faults = [];
  const lines = [];
  for await (const line of server.services.audit({ fault: (...fault) => faults.push(fault), progress: String })) {
    lines.push(line);
  }
  expect([faults, lines[0]]).toEqual([[], expect.stringContaining('0 failed')]);
});
