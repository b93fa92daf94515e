import {
  isSealed,
  needed,
  type Part,
  people,
  playersOf,
  type Sim,
  tablesThatAre,
  totalOf,
  wordsOf,
} from '../../../simulation';

/** Somebody takes a game's record away, and brings it back under names that no other import has. */
async function importGame(sim: Sim): Promise<void> {
  const game = sim.draw.pick(tablesThatAre(sim, 'FINISHED'));
  const reader = sim.draw.pick(playersOf(sim, game));
  const exported = needed(await sim.ask<{ record: string | null }>(reader, 'game', { id: game.id }, 'record'));
  const anyone = sim.draw.pick(people(sim));
  // No service can stop a player from handing secret deals to a friend, so the crowd does not.
  const sealed = isSealed(sim, game);
  const importer = sealed ? reader : anyone;
  const record = needed(exported.record)
    .replace(/^#.*\n/gm, '')
    .replace(
      /^Seat (\d): .*$/gm,
      (_line, seat: string) => `Seat ${seat}: "${wordsOf(sim, importer)} ${sim.games.length}-${seat}"`,
    );
  const input = { record, visibility: sim.draw.pick(['PUBLIC', 'UNLISTED']) };
  const imported = await sim.send<{ id: string }>(importer, 'importGame', { input }, 'id');
  if (sealed)
    sim.check('secrets', 'deals that are still secret cannot be published by import', imported, null, game.id);
  sim.check(
    'results',
    'a record that the service wrote can be imported',
    sim.refusal === 'BAD_USER_INPUT',
    false,
    record,
  );
  const copy = needed(sim.games.find(({ id }) => id === imported?.id));
  const totalsOf = (each: typeof game) => each.seats.map(({ number }) => totalOf(each, number));
  sim.check('results', 'an imported record has the points of its game', totalsOf(copy), totalsOf(game), game.id);
}

/** An importer hides a game, and then shows it as before, since the other laws read who may see a game from its log. */
async function setImportVisibility(sim: Sim): Promise<void> {
  if (!sim.games.some(({ setup }) => setup.deals.from === 'RECORD')) await importGame(sim);
  const { id, setup } = sim.draw.pick(sim.games.filter((game) => game.setup.deals.from === 'RECORD'));
  const importer = needed(people(sim).find((person) => person.id === setup.creator));
  const stranger = sim.draw.pick(people(sim).filter((person) => person !== importer));
  const show = (by: typeof importer, visibility: string) =>
    sim.send(by, 'setImportVisibility', { gameId: id, visibility }, 'id');
  sim.check('access', 'only its importer changes who sees an import', await show(stranger, 'PRIVATE'), null, id);
  // Showing it as it is changes nothing, and is refused if it could not be shown again.
  needed(await show(importer, setup.visibility));
  needed(await show(importer, 'PRIVATE'));
  const seen = await sim.ask(stranger, 'game', { id }, 'id');
  await show(importer, setup.visibility);
  sim.check('secrets', 'an import that was made private is shown to nobody else', seen, null, id);
}

export const part: Part = {
  actions: { importGame: [0.5, importGame], setImportVisibility: [0.1, setImportVisibility] },
};
