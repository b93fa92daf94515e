import {
  admins,
  everyone,
  mostly,
  needed,
  type Part,
  people,
  present,
  type Sim,
  tablesHolding,
} from '../../../simulation';

/** The tables to which a group's roster copies a name. */
const COPIED_TO = { EVENING: 'tournament_texts', SHEET: 'sheets' };

/** The law of secrets reads this answer for cards, as it reads any other. */
async function exportOwn(sim: Sim): Promise<void> {
  const person = sim.draw.pick(people(sim));
  const { data } = JSON.parse(needed(await sim.ask<string>(person, 'myData', {}))) as { data: Record<string, unknown> };
  const copies = (data['copies_of_roster_names'] ?? []) as { kind: keyof typeof COPIED_TO }[];
  const told = [...Object.keys(data), ...copies.map(({ kind }) => COPIED_TO[kind])];
  const lacking = (await tablesHolding(sim.sql, person.mark)).filter((table) => !told.includes(table));
  sim.check('erasure', "a person's export has every table that holds their words", lacking, [], person.name);

  // Their programs' names are theirs too, and the staff's words to them are meant for them.
  const { cases_as_a_party: _cases, suspension_words: _reasons, ...rest } = data;
  // An organiser who enters members from a roster has written down their names.
  const texts = (rest['tournament_texts'] ?? []) as { kind: string }[];
  rest['tournament_texts'] = texts.filter(({ kind }) => kind !== 'ENTRANT');
  const others = everyone(sim).filter((other) => other !== person && other.ownerId !== person.id);
  const quoted = Object.entries(rest).flatMap(([table, rows]) =>
    others.filter(({ mark }) => JSON.stringify(rows).includes(mark)).map(({ name }) => `${name} in ${table}`),
  );
  sim.check('secrets', "a person's export holds nobody else's words", quoted, [], person.name);
}

function onRequest(sim: Sim, mutation: string, playerId: string) {
  const admin = mostly(sim, admins(sim));
  return sim.send(admin, mutation, { playerId, password: admin.password ?? 'none' });
}

async function erase(sim: Sim): Promise<void> {
  const person = sim.draw.pick(people(sim).length > 6 ? people(sim) : []);
  needed(await onRequest(sim, 'erasePlayer', person.id));
  for (const each of present(sim)) each.gone ||= each === person || each.ownerId === person.id;
  await sim.wait(0);
  sim.check('erasure', "no table holds an erased person's words", await tablesHolding(sim.sql, person.mark), []);
}

export const part: Part = {
  actions: {
    "export one's data": [0.5, exportOwn],
    exportPlayerData: [0.1, (sim) => onRequest(sim, 'exportPlayerData', sim.draw.pick(present(sim)).id)],
    erasePlayer: [0.1, erase],
    // Longer than any run, so the law that a session lasts shows that nobody is erased early.
    setGuestRetention: [
      0.1,
      (sim) => sim.send(mostly(sim, admins(sim)), 'setGuestRetention', { days: sim.draw.pick([null, 0, 3650]) }),
    ],
  },
  // It holds its own time and rate, and notes the visit that asks for it.
  unsteady: ['myData'],
  renewing: ['exportPlayerData'],
};
