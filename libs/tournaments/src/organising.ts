import type { Caller, Transaction } from '@papayoo/accounts';
import { idFor, retryKeyFor } from '@papayoo/games';
import { cleanLine, Refused } from '@papayoo/guard';
import type { createOnline } from './online';
import { found, TOURNAMENT_LIMITS } from './rules/refusals';
import { cancelSitting, restoreSitting } from './rules/cancelling';
import { type Chance, changePlan, checkSettings, drawSeating, endSitting, startSitting } from './rules/sittings';
import { move, reseatSitting, swap, type Swap } from './rules/tables';
import type { Plan, Settings, Tournament, TournamentEvent } from './rules/tournament';
import { createMixer } from './seating/mixer';
import { type Command, type Effects, notOrganiser, type Store, type TournamentsOptions } from './store';
import { tournamentStream } from './stream';
import { writeText } from './texts';

async function chooseSeason(
  store: Store,
  tx: Transaction,
  caller: Caller,
  seasonId: string | null,
): Promise<TournamentEvent> {
  if (seasonId !== null) {
    if (!(await store.seasonOrganisers(tx, seasonId)).includes(caller.id)) throw notOrganiser();
    const max = TOURNAMENT_LIMITS.seasonEvenings;
    if ((await tx.tournament.count({ where: { seasonId } })) >= max) {
      throw new Refused('LIMIT_EXCEEDED', `The limit is ${max} evenings a season. Start another.`, {
        limit: 'seasonEvenings',
        max,
      });
    }
  }
  return { type: 'SeasonChosen', seasonId };
}

/** Setting a tournament up, and taking it from one sitting to the next. */
export function createOrganising(
  { database, rates, now, random }: TournamentsOptions,
  store: Store,
  online: ReturnType<typeof createOnline>,
) {
  const writeTitle = (tx: Transaction, tournamentId: string, caller: Caller, name: string) =>
    writeText(tx, { tournamentId, kind: 'TITLE', number: 0 }, caller.id, name);

  const withMix = createMixer(random.below);
  async function seat(
    command: Command,
    request: unknown,
    decide: (state: Tournament, chance: Chance) => TournamentEvent[],
    effects?: Effects,
  ) {
    await rates.take('seatings', command.caller.id);
    return withMix((mix) => store.asOrganiser(command, request, (state) => decide(state, { ...random, mix }), effects));
  }

  return {
    /** Returns its id. */
    async create(
      caller: Caller,
      typed: string,
      settings: Settings,
      seasonId: string | null,
      commandId: string | null,
    ): Promise<string> {
      const name = cleanLine('title', typed, 'name');
      checkSettings(settings);
      await rates.take('newTournaments', caller.id);
      const id = idFor(caller, 'tournament', commandId, random);
      await tournamentStream.execute(database, id, {
        authorId: caller.id,
        retry: retryKeyFor(caller, id, commandId, ['create', name, settings, seasonId]),
        now,
        decide: async (_state, _at, tx) => [
          { type: 'TournamentCreated', settings, organiser: caller.id },
          ...(seasonId === null ? [] : [await chooseSeason(store, tx, caller, seasonId)]),
        ],
        async effects(tx, state, events) {
          await writeTitle(tx, id, caller, name);
          await store.tell(tx, id, found(state, 'tournament'), events);
        },
      });
      return id;
    },

    change(command: Command, typed: string | null, plan: Partial<Plan>) {
      const name = typed === null ? null : cleanLine('title', typed, 'name');
      return store.asOrganiser(
        command,
        ['change', name, plan],
        (state) => [
          ...changePlan(state, plan),
          ...(name === null ? [] : [{ type: 'NameChanged', entrant: null } as const]),
        ],
        async (tx) => name !== null && writeTitle(tx, command.tournamentId, command.caller, name),
      );
    },

    setSeason: (command: Command, seasonId: string | null) =>
      store.asOrganiser(command, ['season', seasonId], async (state, tx) =>
        state.seasonId === seasonId ? [] : [await chooseSeason(store, tx, command.caller, seasonId)],
      ),

    drawSeating: (command: Command) => seat(command, ['draw'], (state, chance) => [drawSeating(state, chance)]),

    async startSitting(command: Command, number: number | null): Promise<void> {
      const { tournamentId: id } = command;
      await seat(
        command,
        ['start', number],
        (state, chance) => startSitting(state, number, chance),
        (tx, state) => online.drawDeals(tx, id, found(state.sittings.at(-1), 'sitting')),
      );
      await online.openTables(id);
    },

    reseatSitting: (command: Command) => seat(command, ['reseat'], reseatSitting),

    endSitting: (command: Command, number: number) =>
      store.asOrganiser(command, ['end', number], (state) => endSitting(state, number)),

    async cancelSitting(command: Command, number: number): Promise<void> {
      const { state } = await store.asOrganiser(command, ['cancel', number], (before) => cancelSitting(before, number));
      if (!state.settings.inPerson) await online.abandonCancelled(command.tournamentId, state);
    },

    restoreSitting: (command: Command, cancellation: number) =>
      store.asOrganiser(command, ['restore', cancellation], (state) => restoreSitting(state, cancellation)),

    swap: (command: Command, pair: readonly [number, number], how: Swap) =>
      store.asOrganiser(command, ['swap', pair, how], (state) => swap(state, pair, how)),

    move: (command: Command, entrant: number, table: number | null) =>
      store.asOrganiser(command, ['move', entrant, table], (state) => move(state, entrant, table)),
  };
}
