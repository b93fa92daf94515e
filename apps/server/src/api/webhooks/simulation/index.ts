import { admins, isSealed, mostly, needed, type Part, remembered, type Sim, totalOf } from '../../../simulation';

interface Listed {
  readonly id: string;
  readonly paused: string | null;
}

interface Sent {
  readonly type: string;
  readonly data: { gameId: string; status: string; seats: { seat: number; total: number }[] };
}

const latest = remembered('latest webhook', () => ({ id: 'none' }));

const anAdmin = (sim: Sim) => mostly(sim, admins(sim));
const addressOf = (sim: Sim, { mark }: { mark: string }) =>
  `https://hooks.invalid/${mark}/${sim.draw.pick([200, 200, 200, 410, 500])}`;
const list = async (sim: Sim) =>
  needed(await sim.ask<Listed[]>(sim.draw.pick(admins(sim)), 'webhooks', {}, 'id paused'));

async function create(sim: Sim): Promise<Listed> {
  const admin = anAdmin(sim);
  // Each one costs a request for every game.
  const [oldest, another] = await list(sim);
  if (oldest && another) needed(await sim.send(admin, 'removeWebhook', { id: oldest.id }));
  const args = {
    url: addressOf(sim, admin),
    topics: ['GAMES', 'RULINGS', 'EVENINGS'].slice(0, sim.draw.between(1, 3)),
  };
  const { webhook } = needed(
    await sim.send<{ webhook: Listed }>(admin, 'createWebhook', args, 'secret webhook { id paused }'),
  );
  latest(sim).id = webhook.id;
  return webhook;
}

async function aWebhook(sim: Sim): Promise<Listed> {
  const all = await list(sim);
  return all.length > 0 ? sim.draw.pick(all) : create(sim);
}

const plainly = (mutation: string) => async (sim: Sim) =>
  sim.send(anAdmin(sim), mutation, { id: (await aWebhook(sim)).id });

async function change(sim: Sim): Promise<void> {
  const [{ id, paused }, admin] = [await aWebhook(sim), anAdmin(sim)];
  await sim.send(admin, 'changeWebhook', {
    id,
    input: { url: addressOf(sim, admin), paused: !paused && sim.draw.chance(0.5) },
  });
}

async function renewSecret(sim: Sim): Promise<void> {
  const [{ id }, admin] = [await aWebhook(sim), anAdmin(sim)];
  needed(await sim.send(admin, 'renewWebhookSecret', { id }));
  // The webhook is now theirs, address and all, and the laws know whose an address is by its mark.
  await sim.send(admin, 'changeWebhook', { id, input: { url: addressOf(sim, admin) } });
}

async function gamesAreToldTruly(sim: Sim): Promise<void> {
  const taken = "DELETE FROM simulation.sent WHERE url LIKE 'https://hooks.invalid/%' RETURNING body";
  for (const { body } of await sim.sql<{ body: string }>(taken)) {
    const { type, data } = JSON.parse(body) as Sent;
    const game = sim.games.find(({ id }) => id === data.gameId);
    if (type !== 'game.ended' || !game) continue;
    sim.check('secrets', 'a webhook is told of no game whose deals are secret', isSealed(sim, game), false, data);
    sim.check('results', 'a webhook is told how a game ended', data.status, game.status, data);
    const ruled = await sim.sql(`SELECT 1 FROM case_events WHERE game_id = '${game.id}' AND type = 'CaseRuled'`);
    if (ruled.length > 0) continue;
    const totals = data.seats.map(({ seat }) => ({ seat, total: totalOf(game, seat) }));
    sim.check(
      'results',
      'a webhook is told the totals',
      data.seats.map(({ seat, total }) => ({ seat, total })),
      totals,
      data,
    );
  }
}

async function nothingIsStuck(sim: Sim): Promise<void> {
  const now = `to_timestamp(${sim.now() / 1000})`;
  const stuck = await sim.sql(`SELECT d.id FROM webhook_deliveries d JOIN webhooks w ON w.id = webhook_id
    WHERE status = 'PENDING' AND paused IS NULL AND coalesce(due_at <= ${now}, true)
      AND webhook_id NOT IN (SELECT webhook_id FROM webhook_deliveries WHERE held_until > ${now})`);
  sim.check('ending', 'each delivery is made, put off or given up, unless its webhook is paused', stuck, []);
}

export const part: Part = {
  actions: {
    createWebhook: [0.2, create],
    changeWebhook: [0.2, change],
    renewWebhookSecret: [0.05, renewSecret],
    removeWebhook: [0.05, plainly('removeWebhook')],
    testWebhook: [0.1, plainly('testWebhook')],
    resendWebhookDeliveries: [0.1, plainly('resendWebhookDeliveries')],
  },
  readings: (sim) => [{ field: 'webhook', args: { id: latest(sim).id }, by: admins(sim)[0] ?? null }],
  laws: [gamesAreToldTruly, nothingIsStuck],
};
