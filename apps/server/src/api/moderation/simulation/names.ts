import { personWith, remembered, type Sim } from '../../../simulation';

/** Each name reset that stands, by "case seq", with its player. */
const resets = remembered<Record<string, string>>('name resets', () => ({}));

export function noteReset(sim: Sim, playerId: string, ruling: string): void {
  resets(sim)[ruling] = playerId;
}

/** Once the last reset of a name is reversed, its player goes by the name that they would have had. */
export async function undoResets(sim: Sim, ruling: string): Promise<void> {
  const person = personWith(sim, resets(sim)[ruling]);
  Reflect.deleteProperty(resets(sim), ruling);
  if (!person || Object.values(resets(sim)).includes(person.id)) return;
  const shown = await sim.ask<{ name: string }>(person, 'me', {}, 'name');
  sim.check('undoing', 'reversing a name reset gives the name back', shown?.name, person.name);
}
