import {
  admins,
  arrive,
  hasRoom,
  mostly,
  needed,
  type Part,
  printedLink,
  SESSION,
  type Session,
  type Sim,
} from '../../../simulation';

const anAdmin = (sim: Sim) => mostly(sim, admins(sim));

/** The site opens again before the step ends, since the other parts' visitors and guests count on that. */
async function closeForAWhile(sim: Sim): Promise<void> {
  const admin = sim.draw.pick(admins(sim));
  needed(await sim.send(admin, 'setAdmission', { admission: 'MEMBERS_ONLY' }));
  const seen = [await sim.ask(null, 'games', {}), await sim.ask(null, 'players', { search: 'zoe' })];
  const joined = await sim.send(null, 'signInAsGuest', { name: 'Stranger' });
  await sim.send(admin, 'setAdmission', { admission: 'ANYONE' });
  sim.check(
    'access',
    'a members-only site shows a visitor nothing, and does not sign them up',
    [...seen, joined],
    [null, null, null],
  );
}

async function makeLink(sim: Sim): Promise<{ code: string; join: () => Promise<unknown> }> {
  const { code } = needed(
    await sim.send<{ code: string }>(anAdmin(sim), 'createSignUpLink', { people: 2, days: 1 }, 'code'),
  );
  return { code, join: () => arrive(sim, (name) => sim.send<Session>(null, 'redeemLink', { code, name }, SESSION)) };
}

async function inviteTwo(sim: Sim): Promise<void> {
  const { join } = await makeLink(sim);
  needed(hasRoom(sim));
  const joined = [await join(), await join(), await join()].map(Boolean);
  sim.check('limits', 'an invitation link signs up as many as it has places', joined, [true, true, false]);
}

async function withdrawLinks(sim: Sim): Promise<void> {
  const { code } = await makeLink(sim);
  const admin = sim.draw.pick(admins(sim));
  const { links } = needed(
    await sim.ask<{ links: { id: string; places: number }[] }>(admin, 'signUp', {}, 'links { id places }'),
  );
  for (const { id } of links.filter(({ places }) => places > 1))
    needed(await sim.send(admin, 'withdrawSignUpLink', { id }));
  sim.check('access', 'a link that was withdrawn leads nowhere', await sim.ask(null, 'link', { code }), null);
}

async function downloadBackup(sim: Sim): Promise<void> {
  const admin = anAdmin(sim);
  needed(await sim.send(admin, 'startBackup'));
  await sim.wait(0);
  const [newest] = needed(await sim.ask<{ name: string }[]>(admin, 'backups', {}, 'name'));
  const { name } = needed(newest);
  needed(await sim.send(admin, 'downloadBackup', { name, password: admin.password ?? 'none' }));
  const [entry] = needed(
    await sim.ask<{ subject: string }[]>(admin, 'siteLog', { deeds: ['BACKUP_DOWNLOADED'] }, 'subject'),
  );
  sim.check('secrets', 'the download of a backup is logged', entry?.subject, name);
}

const downloadKey = (sim: Sim) => {
  const admin = anAdmin(sim);
  return sim.send(admin, 'downloadSigningKey', { code: printedLink(sim).code, password: admin.password ?? 'none' });
};

const plainly = (mutation: string) => (sim: Sim) => sim.send(anAdmin(sim), mutation);

export const part: Part = {
  // Later, the printed link has expired, and the admin sits in games whose cards a backup would show.
  async begin(sim) {
    const admin = sim.draw.pick(admins(sim));
    const { password } = admin;
    await sim.send(admin, 'downloadSigningKey', { code: printedLink(sim).code, password });
    await sim.send(admin, 'startBackup');
    await sim.wait(0);
    const backups = await sim.ask<{ name: string }[]>(admin, 'backups', {}, 'name');
    await sim.send(admin, 'downloadBackup', { name: backups?.[0]?.name ?? '', password });
  },
  actions: {
    changeSite: [
      0.3,
      (sim) =>
        sim.send(anAdmin(sim), 'changeSite', { input: { announcement: sim.draw.pick(['<b>Friday', '', null]) } }),
    ],
    setAdmission: [0.2, closeForAWhile],
    createSignUpLink: [0.2, inviteTwo],
    withdrawSignUpLink: [0.2, withdrawLinks],
    downloadBackup: [0.05, downloadBackup],
    downloadSigningKey: [0.05, downloadKey],
    noteSigningKeySaved: [0.05, plainly('noteSigningKeySaved')],
    startAudit: [0.05, plainly('startAudit')],
  },
  // Both read the machine's disk, which no backup restores.
  unsteady: ['siteStatus', 'backups'],
  renewing: ['downloadBackup', 'downloadSigningKey'],
};
