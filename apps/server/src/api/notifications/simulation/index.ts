import { mostly, needed, type Part, people, remembered, type Sim } from '../../../simulation';

/** The generator of P-256, which is as good a public key as any. */
const KEYS = {
  p256dh: 'BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU',
  auth: 'AAAAAAAAAAAAAAAAAAAAAA',
};
const ZONES = ['Europe/Paris', 'America/Montreal', 'Asia/Kolkata'];

const quietHours = remembered<Record<string, { timeZone: string; from: number; until: number }>>(
  'quiet hours',
  () => ({}),
);
const someone = (sim: Sim) => mostly(sim, people(sim));

async function subscribe(sim: Sim): Promise<void> {
  const person = someone(sim);
  const host = sim.draw.chance(0.9) ? 'push.invalid' : 'unlisted.invalid';
  const status = sim.draw.pick([201, 201, 201, 410, 413, 429]);
  const input = { ...KEYS, endpoint: `https://${host}/${person.id}/${person.mark}/${status}` };
  needed(await sim.send(person, 'addPushSubscription', { input: { ...input, language: sim.draw.pick(['EN', 'FR']) } }));
  sim.check('access', 'an endpoint is accepted only on a listed host', host, 'push.invalid');
}

async function unsubscribe(sim: Sim): Promise<void> {
  const person = someone(sim);
  const devices = async () =>
    needed(await sim.ask<{ devices: { id: string }[] }>(person, 'myNotifications', {}, 'devices { id }')).devices;
  if ((await devices()).length === 0) {
    await sim.send(person, 'addPushSubscription', {
      input: { ...KEYS, endpoint: `https://push.invalid/${person.id}/201` },
    });
  }
  const { id } = sim.draw.pick(await devices());
  needed(await sim.send(person, 'removePushSubscription', { id }));
  sim.check(
    'undoing',
    'a device that was removed is not listed',
    (await devices()).filter((each) => each.id === id),
    [],
  );
}

/** Judges what has been sent since the last call, by the hours that hold now. */
async function nobodyIsWoken(sim: Sim): Promise<void> {
  const taken = "DELETE FROM simulation.sent WHERE url LIKE 'https://push.invalid/%' RETURNING at, url";
  for (const { at, url } of await sim.sql<{ at: number; url: string }>(taken)) {
    const quiet = quietHours(sim)[url.split('/')[3] ?? ''];
    if (!quiet) continue;
    const hour = Number(
      new Date(at).toLocaleString('en', { timeZone: quiet.timeZone, hour: 'numeric', hourCycle: 'h23' }),
    );
    sim.check('limits', 'nobody is called in their quiet hours', hour >= quiet.from || hour < quiet.until, false, {
      at,
      url,
    });
  }
}

async function choose(sim: Sim): Promise<void> {
  await nobodyIsWoken(sim);
  const person = someone(sim);
  const quiet = { timeZone: sim.draw.pick(ZONES), from: sim.draw.between(18, 23), until: sim.draw.between(5, 11) };
  const muted = sim.draw.pick([[], [], ['NUDGES', 'CHALLENGES']]);
  const input = { muted, timeZone: quiet.timeZone, quietFrom: quiet.from * 60, quietUntil: quiet.until * 60 };
  needed(await sim.send(person, 'setNotificationChoices', { input }));
  quietHours(sim)[person.id] = quiet;
}

async function look(sim: Sim): Promise<void> {
  const path = sim.draw.pick(['/', ...sim.games.slice(-3).map(({ id }) => `/games/${id}/`)]);
  await sim.send(someone(sim), 'lookAtPage', { path, looking: sim.draw.chance(0.8) });
}

async function devicesHaveSessions(sim: Sim): Promise<void> {
  const left = await sim.sql('SELECT endpoint FROM push_devices WHERE token_id NOT IN (SELECT id FROM tokens)');
  sim.check('access', 'a device has no subscription once its session has ended', left, []);
}

async function nothingIsOverdue(sim: Sim): Promise<void> {
  const now = `to_timestamp(${sim.now() / 1000})`;
  const overdue = await sim.sql(`SELECT id FROM push_messages WHERE due_at <= ${now}
    AND device_id NOT IN (SELECT device_id FROM push_messages WHERE held_until > ${now})`);
  sim.check('ending', 'each notification is sent, put off or given up', overdue, []);
}

export const part: Part = {
  actions: {
    addPushSubscription: [1.5, subscribe],
    removePushSubscription: [0.2, unsubscribe],
    setNotificationChoices: [0.6, choose],
    lookAtPage: [0.4, look],
  },
  laws: [nobodyIsWoken, devicesHaveSessions, nothingIsOverdue],
};
