import {
  admins,
  damaged,
  gamesToCheck,
  needed,
  type Part,
  people,
  personWith,
  playersOf,
  resultOf,
  seatIn,
  type Sim,
  staff,
} from '../../../simulation';
import { ADMIN, setRole } from './admin';
import { CASES, cases } from './cases';

interface Ruled {
  readonly voided: boolean;
  readonly standings: readonly { readonly seat: number }[];
}

async function checkRuledResults(sim: Sim): Promise<void> {
  for (const game of gamesToCheck(sim, (each) => playersOf(sim, each).length > 0)) {
    const selection = 'ruled { voided standings { seat total won } }';
    const shown = await sim.ask<{ ruled: Ruled | null }>(
      needed(playersOf(sim, game)[0]),
      'game',
      { id: game.id },
      selection,
    );
    const { isRuled, voided, seats } = resultOf(sim, game);
    const ruled = shown?.ruled && {
      ...shown.ruled,
      standings: shown.ruled.standings.toSorted((a, b) => a.seat - b.seat),
    };
    const standings = seats.map(({ seat, total, won }) => ({ seat, total, won }));
    sim.check('results', 'a game tells its result as ruled', ruled, isRuled ? { voided, standings } : null, game.id);
  }
}

/** They sit in the game, or in another on the same deals. */
function playsDeals(sim: Sim, gameId: string, playerId: string | undefined): boolean {
  const setId = sim.games.find(({ id }) => id === gameId)?.setup.deals.setId;
  return sim.games.some(
    (game) =>
      (game.id === gameId || (setId !== undefined && game.setup.deals.setId === setId)) && seatIn(game, playerId),
  );
}

async function checkQueues(sim: Sim): Promise<void> {
  for (const judge of staff(sim)) {
    const queue = await sim.ask<{ nodes: { id: string }[] }>(judge, 'cases', { first: 100 }, 'nodes { id }');
    const own = queue?.nodes.filter(({ id }) => playsDeals(sim, id, judge.id)) ?? [];
    sim.check('secrets', 'the desk offers nobody a case on deals that they play', own, [], judge.id);
  }
}

async function checkAnAdminIsLeft(sim: Sim): Promise<void> {
  const answers = [];
  for (const admin of admins(sim))
    answers.push(await sim.ask(admin, 'playerFiles', { first: 1 }, 'nodes { createdAt }'));
  sim.check('ending', 'some admin can still act', answers.some(Boolean), true);
}

/** Someone who plays a game's deals, or is no longer staff, holds no claim and reads no case as staff. */
async function checkClaims(sim: Sim): Promise<void> {
  for (const { id, claimedBy } of cases(sim)) {
    const holder = personWith(sim, claimedBy);
    const sits = playsDeals(sim, id, holder?.id);
    if (!holder || (!sits && holder.role !== 'PLAYER')) continue;
    const who = sits ? 'who plays its deals' : 'who is no longer staff';
    const own = await sim.ask<{ viewedAs: string }>(holder, 'case', { gameId: id }, 'viewedAs');
    sim.check(
      sits ? 'secrets' : 'erasure',
      `nobody ${who} reads a case as staff`,
      own?.viewedAs === 'STAFF',
      false,
      id,
    );
    for (const judge of staff(sim).filter((each) => each !== holder)) {
      type Claimed = { claim: { moderator: { id: string } } | null };
      const shown = await sim.ask<Claimed>(judge, 'case', { gameId: id }, 'claim { moderator { id } }');
      sim.check('erasure', `nobody ${who} holds a case`, shown?.claim?.moderator.id === holder.id, false, id);
    }
  }
}

export const part: Part = {
  async begin(sim) {
    const admin = needed(admins(sim)[0]);
    for (const person of people(sim).slice(3, 5)) await setRole(sim, admin, person, 'MODERATOR');
  },
  actions: { ...CASES, ...ADMIN },
  laws: [checkRuledResults, checkClaims, checkQueues, checkAnAdminIsLeft],
  readings: (sim) =>
    cases(sim).flatMap(({ id, filerId, claimedBy, report }) => [
      { field: 'case', args: { gameId: id }, by: personWith(sim, claimedBy ?? filerId) ?? null },
      ...(report === null ? [{ field: 'audit', args: { gameId: id }, by: personWith(sim, claimedBy) ?? null }] : []),
    ]),
  // A look is logged once a minute by each server, and anew after a restart.
  unsteady: ['staffLog'],
  // A look at a live game is logged when the game is opened, before the command that opened it is judged.
  writtenRegardless: ['staff_log LOOKED'],
  streams: { case_events: 'game_id' },

  /** A damaged game cannot end by itself, so an admin cancels it. */
  async end(sim) {
    const game = sim.games.find(({ id }) => id === damaged(sim).id);
    for (const admin of game ? admins(sim) : []) await sim.send(admin, 'cancelTable', { gameId: game?.id });
  },
  renewing: ['createResetLink'],
};
