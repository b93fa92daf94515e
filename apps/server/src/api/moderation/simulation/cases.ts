import {
  type Action,
  type Measure,
  mostly,
  needed,
  overseers,
  people,
  type Person,
  personWith,
  playersOf,
  present,
  remembered,
  rulings,
  type Sim,
  staff,
  tablesThatAre,
  wordsOf,
} from '../../../simulation';
import { noteReset, undoResets } from './names';

export interface Case {
  readonly id: string;
  /** What a report is about. Null for a dispute. */
  readonly report: string | null;
  readonly filerId: string;
  isOpen: boolean;
  claimedBy: string | null;
  /** The seq of its latest ruling, and whether that is under appeal. */
  ruling: number | null;
  isAppealed: boolean;
}

interface Shown {
  readonly id: string;
  readonly lastSeq: number;
  readonly status: string;
  readonly seats: readonly { readonly seat: number; readonly player: { readonly id: string } }[];
  readonly entries: readonly { readonly seq: number; readonly kind: string }[];
}

const SHOWN = 'id lastSeq status seats { seat player { id } } entries { seq kind }';

export const cases = remembered<Case[]>('cases', () => []);
const anyCase = (sim: Sim, wanted: (each: Case) => boolean) => sim.draw.pick(cases(sim).filter(wanted).slice(-6));
const filerOf = (sim: Sim, { filerId }: Case) => mostly(sim, [needed(personWith(sim, filerId))]);

async function file(sim: Sim, by: Person, mutation: string, input: object, report: string | null): Promise<void> {
  const { id } = needed(await sim.send<Shown>(by, mutation, { input: { ...input, text: wordsOf(sim, by) } }, 'id'));
  const known = cases(sim).find((each) => each.id === id);
  if (known) known.isOpen = true;
  else cases(sim).push({ id, report, filerId: by.id, isOpen: true, claimedBy: null, ruling: null, isAppealed: false });
}

function dispute(sim: Sim) {
  const game = sim.draw.pick(tablesThatAre(sim, sim.draw.pick(['RUNNING', 'FINISHED'])).slice(-8));
  const reason = sim.draw.pick(['RIGGED_DEAL', 'WRONG_PLAY_OR_SCORE', 'NOT_MY_CARD', 'IN_LEAGUE', 'ABUSE']);
  const input = { gameId: game.id, step: sim.draw.between(1, game.seq), reason };
  return file(sim, mostly(sim, playersOf(sim, game)), 'disputeGame', input, null);
}

function report(sim: Sim) {
  const kind = sim.draw.pick(['NAME', 'CHAT', 'IMPORT']);
  const game = sim.draw.pick(
    sim.games.filter(({ setup }) => (setup.deals.from === 'RECORD') === (kind === 'IMPORT')).slice(-5),
  );
  const among = kind === 'CHAT' ? playersOf(sim, game) : people(sim);
  const about = {
    kind,
    gameId: kind === 'NAME' ? null : game.id,
    playerId: kind === 'IMPORT' ? null : sim.draw.pick(among).id,
  };
  return file(sim, mostly(sim, among), 'report', about, kind);
}

/** Any of the staff, whatever they have to do with the game. */
async function claim(sim: Sim, found: Case): Promise<{ moderator: Person; shown: Shown }> {
  const moderator = personWith(sim, found.claimedBy) ?? mostly(sim, staff(sim));
  found.claimedBy = null;
  const shown = needed(await sim.send<Shown>(moderator, 'claimCase', { gameId: found.id }, SHOWN));
  found.claimedBy = moderator.id;
  (overseers(sim)[found.id] ??= []).push(moderator.id);
  return { moderator, shown };
}

async function investigate(sim: Sim): Promise<void> {
  const found = anyCase(sim, ({ isOpen }) => isOpen);
  const { moderator } = await claim(sim, found);
  if (found.report !== null) return;
  await sim.ask(
    moderator,
    'game',
    { id: found.id },
    'state { seats { hand } } events { ... on CardsDealt { hands { cards } } }',
  );
  const audit = `answers { code } report { verdict } move(seq: ${sim.draw.between(1, 40)}) { hand } luck(seat: 1) { verdict } league(seats: [1, 2]) { verdict }`;
  await sim.ask(moderator, 'audit', { gameId: found.id }, audit);
}

async function rule(sim: Sim): Promise<void> {
  const found = anyCase(sim, ({ isOpen, isAppealed }) => isOpen && !isAppealed);
  const { moderator, shown } = await claim(sim, found);
  const { seat, player } = sim.draw.pick(shown.seats);
  const personal = [
    { kind: 'DISMISS' },
    { kind: 'WARN', seat },
    { kind: 'RESET_NAME', seat },
    { kind: 'SUSPEND', seat, hours: 1 },
  ];
  const onResult = [{ kind: 'VOID' }, ...[-20, 60, 200].map((points) => ({ kind: 'ADJUST', seat, points }))];
  const isResult = found.report === null && sim.draw.chance(0.6);
  const measure: Measure =
    found.report === 'IMPORT' ? { kind: 'TAKE_DOWN' } : sim.draw.pick<Measure>(isResult ? onResult : personal);
  const input = { gameId: found.id, reason: wordsOf(sim, moderator), measures: [measure], expectedSeq: shown.lastSeq };
  const { entries } = needed(await sim.send<Shown>(moderator, 'ruleOnCase', { input }, SHOWN));
  const { seq } = needed(entries.findLast(({ kind }) => kind === 'RULING'));
  Object.assign(found, { isOpen: false, claimedBy: null, ruling: seq });
  rulings(sim).push({ gameId: found.id, seq, measures: [measure] });
  if (measure.kind === 'RESET_NAME') noteReset(sim, player.id, `${found.id} ${seq}`);
}

async function appeal(sim: Sim): Promise<void> {
  const found = anyCase(sim, ({ ruling, isOpen }) => ruling !== null && !isOpen);
  const party = filerOf(sim, found);
  needed(await sim.send(party, 'appealRuling', { gameId: found.id, ruling: found.ruling, text: wordsOf(sim, party) }));
  Object.assign(found, { isOpen: true, isAppealed: true });
}

async function decideAppeal(sim: Sim): Promise<void> {
  const found = anyCase(sim, ({ isAppealed }) => isAppealed);
  const { moderator } = await claim(sim, found);
  const outcome = sim.draw.chance(0.7) ? 'REVERSED' : sim.draw.pick(['UPHELD', 'REHEARD']);
  const input = { gameId: found.id, ruling: found.ruling, outcome, reason: wordsOf(sim, moderator) };
  const { status } = needed(await sim.send<Shown>(moderator, 'decideAppeal', { input }, 'status'));
  if (outcome !== 'UPHELD') {
    const index = rulings(sim).findIndex(({ gameId, seq }) => gameId === found.id && seq === found.ruling);
    rulings(sim).splice(index, 1);
    await undoResets(sim, `${found.id} ${found.ruling ?? 0}`);
  }
  Object.assign(found, { isOpen: status !== 'CLOSED', isAppealed: false, claimedBy: null, ruling: null });
}

const writing =
  (mutation: string, authorOf: (sim: Sim, found: Case) => Person | Promise<Person>) => async (sim: Sim) => {
    const found = anyCase(sim, ({ isOpen }) => isOpen);
    const author = await authorOf(sim, found);
    await sim.send(author, mutation, { gameId: found.id, text: wordsOf(sim, author) });
  };

async function release(sim: Sim): Promise<void> {
  const found = anyCase(sim, ({ claimedBy }) => claimedBy !== null);
  await sim.send(mostly(sim, [needed(personWith(sim, found.claimedBy))]), 'releaseCase', { gameId: found.id });
  found.claimedBy = null;
}

async function acknowledge(sim: Sim): Promise<void> {
  for (const person of sim.draw.shuffled(present(sim)).slice(0, 4)) {
    const [notice] = (await sim.ask<{ gameId: string; seq: number }[]>(person, 'notices', {}, 'gameId seq')) ?? [];
    if (notice) await sim.send(person, 'acknowledgeNotices', { ...notice });
  }
}

export const CASES: Readonly<Record<string, Action>> = {
  disputeGame: [3, dispute],
  report: [1, report],
  claimCase: [3, investigate],
  releaseCase: [0.5, release],
  replyToCase: [0.6, writing('replyToCase', filerOf)],
  addCaseNote: [0.6, writing('addCaseNote', (sim) => mostly(sim, staff(sim)))],
  writeToParties: [0.6, writing('writeToParties', async (sim, found) => (await claim(sim, found)).moderator)],
  ruleOnCase: [3, rule],
  appealRuling: [1.5, appeal],
  decideAppeal: [2.5, decideAppeal],
  acknowledgeNotices: [0.5, acknowledge],
};
