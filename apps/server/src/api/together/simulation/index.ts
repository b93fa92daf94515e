import { type LoggedGame, mostly, needed, outsidersOf, type Part, people, personWith } from '../../../simulation';
import { playersOf, present, remembered, type Sim, tablesThatAre, wordsOf } from '../../../simulation';

interface Written {
  readonly gameId: string;
  readonly id: string;
  readonly authorId: string;
  readonly shared: boolean;
  /** How many rounds had been dealt. */
  readonly round: number;
}

interface Replay {
  readonly gameId: string;
  readonly id: string;
  readonly leader: { readonly id: string } | null;
  readonly people: readonly { readonly id: string }[];
}

const REPLAY = 'gameId id leader { id } people { id }';
const written = remembered<Written[]>('notes', () => []);
const replays = remembered<{ gameId: string; id: string }[]>('shared replays', () => []);

const dealt = (sim: Sim) => sim.draw.pick(tablesThatAre(sim, 'RUNNING', 'FINISHED').slice(-10));
const playerOf = (sim: Sim, game: LoggedGame) => mostly(sim, playersOf(sim, game));
const gameWith = (sim: Sim, gameId: string) => needed(sim.games.find(({ id }) => id === gameId));

async function addNote(sim: Sim): Promise<Written> {
  const game = dealt(sim);
  const [author, shared] = [playerOf(sim, game), sim.draw.chance(0.7)];
  const args = { gameId: game.id, step: sim.draw.between(1, 5), text: wordsOf(sim, author), shared };
  const { id } = needed(await sim.send<{ id: string }>(author, 'addNote', args, 'id'));
  const note = { gameId: game.id, id, authorId: author.id, shared, round: game.deals.length };
  written(sim).push(note);
  return note;
}

async function removeNote(sim: Sim): Promise<void> {
  const { gameId, id, authorId } = await addNote(sim);
  const author = needed(personWith(sim, authorId));
  needed(await sim.send(author, 'removeNote', { gameId, id }));
  sim.check(
    'undoing',
    'a removed note is read by nobody',
    (await notesOf(sim, author, gameId)).includes(id),
    false,
    id,
  );
}

async function notesOf(sim: Sim, reader: Parameters<Sim['ask']>[0], id: string): Promise<string[]> {
  type Shown = { notes: { nodes: { id: string }[] } };
  const game = await sim.ask<Shown>(reader, 'game', { id }, 'notes(first: 100) { nodes { id } }');
  return game?.notes.nodes.map((note) => note.id) ?? [];
}

async function inviteWriter(sim: Sim) {
  const game = dealt(sim);
  const [host, guest] = [playerOf(sim, game), sim.draw.pick(outsidersOf(sim, game))];
  const args = { gameId: game.id, playerId: guest.id };
  needed(await sim.send(host, 'inviteNoteWriter', args));
  return { host, guest, args };
}

async function removeWriter(sim: Sim): Promise<void> {
  const { host, guest, args } = await inviteWriter(sim);
  needed(await sim.send(host, 'removeNoteWriter', args));
  const note = await sim.send(guest, 'addNote', { gameId: args.gameId, step: 1, text: wordsOf(sim, guest) });
  sim.check('undoing', 'someone who is no longer invited adds no note', note, null, args);
}

async function reportNotes(sim: Sim): Promise<void> {
  const { gameId, authorId } = sim.draw.pick(written(sim));
  const reporter = sim.draw.pick(people(sim));
  const input = { kind: 'NOTE', gameId, playerId: authorId, text: wordsOf(sim, reporter) };
  await sim.send(reporter, 'report', { input });
}

async function start(sim: Sim): Promise<Replay> {
  const game = dealt(sim);
  const args = { gameId: game.id, step: sim.draw.between(1, 5) };
  const replay = needed(await sim.send<Replay>(playerOf(sim, game), 'startSharedReplay', args, REPLAY));
  replays(sim).push({ gameId: game.id, id: replay.id });
  return replay;
}

async function join(sim: Sim): Promise<Replay> {
  const { gameId, id } = await start(sim);
  const guest = sim.draw.pick(people(sim));
  const replay = needed(await sim.send<Replay>(guest, 'joinSharedReplay', { gameId, id }, REPLAY));
  await sim.send(guest, 'sendChat', { gameId, room: id, text: wordsOf(sim, guest) });
  return replay;
}

const leaderOf = (sim: Sim, { leader }: Replay) => mostly(sim, [needed(personWith(sim, leader?.id))]);

async function move(sim: Sim): Promise<void> {
  const replay = await start(sim);
  const game = gameWith(sim, replay.gameId);
  const { gameId, id } = replay;
  const step = needed(
    await sim.ask<{ lastSeq: number }>(leaderOf(sim, replay), 'game', { id: gameId }, 'lastSeq'),
  ).lastSeq;
  const held = game.status === 'RUNNING' ? game.seats.flatMap(({ hand }) => hand) : [];
  if (held.length > 0) {
    const pointing = { gameId, id, step, pointedCard: sim.draw.pick(held) };
    const moved = await sim.send(leaderOf(sim, replay), 'moveSharedReplay', pointing);
    sim.check('secrets', 'a leader cannot point at a card that is still in a hand', moved, null, pointing);
  }
  await sim.send(leaderOf(sim, replay), 'moveSharedReplay', { gameId, id, step, pointedSeat: sim.draw.between(1, 3) });
}

async function passLead(sim: Sim): Promise<void> {
  const replay = await join(sim);
  const args = { gameId: replay.gameId, id: replay.id, playerId: sim.draw.pick(replay.people).id };
  await sim.send(leaderOf(sim, replay), 'passLead', args);
}

async function leave(sim: Sim): Promise<void> {
  const replay = await join(sim);
  const args = { gameId: replay.gameId, id: replay.id };
  const after = needed(await sim.send<Replay>(leaderOf(sim, replay), 'leaveSharedReplay', args, REPLAY));
  const isLed = after.people.length === 0 || after.people.some(({ id }) => id === after.leader?.id);
  sim.check('ending', 'when its leader leaves, a shared replay is led by someone who is there', isLed, true, args);
}

async function notesKeepTheirSecrets(sim: Sim): Promise<void> {
  for (const note of written(sim).slice(-3)) {
    const game = sim.games.find(({ id }) => id === note.gameId);
    const isEarly = game?.status === 'RUNNING' && game.deals.length === note.round;
    const reader = game && [...playersOf(sim, game), ...present(sim)].find(({ id }) => id !== note.authorId);
    if (!reader || (note.shared && !isEarly)) continue;
    const isRead = (await notesOf(sim, reader, note.gameId)).includes(note.id);
    sim.check('secrets', 'only its author reads a private note, or one written in this round', isRead, false, note);
  }
}

export const part: Part = {
  actions: {
    addNote: [0.5, addNote],
    removeNote: [0.1, removeNote],
    inviteNoteWriter: [0.1, inviteWriter],
    removeNoteWriter: [0.1, removeWriter],
    reportNotes: [0.1, reportNotes],
    startSharedReplay: [0.1, start],
    joinSharedReplay: [0.1, join],
    moveSharedReplay: [0.2, move],
    passLead: [0.1, passLead],
    leaveSharedReplay: [0.1, leave],
  },
  laws: [notesKeepTheirSecrets],
  feeds: (sim) => replays(sim).map((args) => ({ field: 'sharedReplayChanged', args })),
};
