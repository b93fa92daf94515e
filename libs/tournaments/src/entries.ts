import type { Transaction } from '@papayoo/accounts';
import { badInput, cleanLine, cleanListedName } from '@papayoo/guard';
import { unlessDamaged } from '@papayoo/store';
import {
  addByName,
  deleteEntrant,
  entrantNumbered,
  givePenalty,
  join,
  liftPenalty,
  release,
  setAttendance,
  withdraw,
} from './rules/entrants';
import { type Attendance, entrantOf, isFinished, type Penalty } from './rules/tournament';
import type { Command, Store, TournamentsOptions } from './store';
import { tournamentStream } from './stream';
import { writeText } from './texts';

/** Who is in a tournament, under what name, and with what penalties. */
export function createEntries({ database: { prisma }, accounts }: TournamentsOptions, store: Store) {
  async function tournamentsOf(db: Transaction, playerId: string): Promise<string[]> {
    const rows = await db.tournamentPlayer.findMany({ where: { playerId }, orderBy: { tournamentId: 'asc' } });
    return rows.map(({ tournamentId }) => tournamentId);
  }

  /** Someone erased or suspended must not be seated again. */
  async function withdrawEverywhere(playerId: string): Promise<void> {
    for (const id of await tournamentsOf(prisma, playerId)) {
      await prisma.$transaction((tx) =>
        unlessDamaged(store.append(tx, id, null, (state) => (isFinished(state) ? [] : withdraw(state, playerId)))),
      );
      store.announce(id);
    }
  }

  return {
    withdrawEverywhere,
    join: (command: Command, claimed: number | null) =>
      store.asEntrant(command, ['join', claimed], (state) => join(state, command.caller.id, claimed)),
    withdraw: (command: Command) =>
      store.asEntrant(command, ['withdraw'], (state) => withdraw(state, command.caller.id)),

    /**
     * All or none. Returns the entrants' numbers, which a retry gets too. `copiedFrom` gives, for each name, the account
     * that it was taken from.
     */
    async addEntrants(
      command: Command,
      typed: readonly string[],
      copiedFrom: readonly (string | null)[] = [],
    ): Promise<number[]> {
      const { tournamentId, caller } = command;
      const names = typed.map((name, index) =>
        typed.length === 1 ? cleanLine('name', name) : cleanListedName(name, index),
      );
      if (names.length === 0) throw badInput('names', 'names is empty. Send at least one.');
      const { state, events, retry } = await store.asOrganiser(
        command,
        ['add', names],
        (before) => addByName(before, names.length),
        (tx, { entrants }) => {
          const first = entrants.length - names.length + 1;
          const data = names.map((text, index) => ({
            tournamentId,
            kind: 'ENTRANT',
            number: first + index,
            authorId: caller.id,
            text,
            copiedFrom: copiedFrom[index] ?? null,
          }));
          return tx.tournamentText.createMany({ data });
        },
      );
      let first = state.entrants.length - names.length + 1;
      if (events.length === 0 && retry) {
        const { data } = await prisma.tournamentEvent.findFirstOrThrow({
          where: { tournamentId, command: retry.command },
        });
        first = (data as { entrant: number }).entrant;
      }
      return names.map((_, index) => first + index);
    },

    /** A null name erases the one that was typed, and the reasons for that entrant's penalties. */
    renameEntrant(command: Command, entrant: number, typed: string | null) {
      const name = typed === null ? null : cleanLine('name', typed);
      const { tournamentId, caller } = command;
      return store.asOrganiser(
        command,
        ['rename', entrant, name],
        (state) => {
          entrantNumbered(state, entrant);
          if (!state.settings.inPerson)
            throw badInput('tournamentId', 'Online, people go by the names of their accounts.');
          return [{ type: 'NameChanged', entrant }];
        },
        (tx, { penalties }) =>
          name === null
            ? eraseTextsOn(tx, tournamentId, entrant, penalties)
            : writeText(tx, { tournamentId, kind: 'ENTRANT', number: entrant }, caller.id, name),
      );
    },

    deleteEntrant: (command: Command, entrant: number) =>
      store.asOrganiser(
        command,
        ['delete', entrant],
        (state) => deleteEntrant(state, entrant),
        (tx, { penalties }) => eraseTextsOn(tx, command.tournamentId, entrant, penalties),
      ),

    setAttendance: (command: Command, entrant: number, attendance: Attendance) =>
      store.asOrganiser(command, ['attendance', entrant, attendance], (state) =>
        setAttendance(state, entrant, attendance),
      ),

    async release(command: Command, entrant: number) {
      const { tournamentId } = command;
      const playerId = (await store.find(tournamentId))?.entrants[entrant - 1]?.playerId;
      const player = playerId ? await accounts.player(playerId) : null;
      // Someone who entered by themselves has had no name but their account's.
      const data =
        player && !player.isErased
          ? [{ tournamentId, kind: 'ENTRANT', number: entrant, authorId: player.id, text: player.name }]
          : [];
      return store.asOrganiser(
        command,
        ['release', entrant],
        (state) => release(state, entrant),
        (tx) => tx.tournamentText.createMany({ data, skipDuplicates: true }),
      );
    },

    givePenalty(command: Command, entrant: number, points: number, typed: string) {
      const reason = cleanLine('penaltyReason', typed, 'reason');
      const { tournamentId, caller } = command;
      return store.asOrganiser(
        command,
        ['penalty', entrant, points, reason],
        (state) => givePenalty(state, entrant, points),
        (tx, { penalties }) =>
          writeText(tx, { tournamentId, kind: 'PENALTY', number: penalties.length }, caller.id, reason),
      );
    },

    liftPenalty: (command: Command, penalty: number) =>
      store.asOrganiser(command, ['lift', penalty], (state) => liftPenalty(state, penalty)),

    /** Deletes an entrant's typed name, and the reasons for their penalties, unless a damaged log cannot say which those are. */
    async eraseEntrant(tx: Transaction, id: string, entrant: number): Promise<void> {
      const state = await unlessDamaged(tournamentStream.read(tx, id));
      await eraseTextsOn(tx, id, entrant, state?.penalties ?? []);
    },

    /** Deletes what was written about a player, and what they wrote, but for names that their co-organisers still look after. */
    async erase(tx: Transaction, playerId: string): Promise<void> {
      for (const id of await tournamentsOf(tx, playerId)) {
        const state = (await unlessDamaged(store.append(tx, id, null, () => [])))?.state;
        // A damaged tournament cannot say which entrant this is, so all of their texts go.
        if (!state) await tx.tournamentText.deleteMany({ where: { tournamentId: id, kind: { not: 'TITLE' } } });
        const entrant = state && entrantOf(state, playerId);
        if (entrant) await eraseTextsOn(tx, id, entrant.number, state.penalties);
      }
      await tx.tournamentText.deleteMany({ where: { copiedFrom: playerId } });
      // An entrant whom they once were keeps their account's name as a text.
      await tx.$executeRaw`
        DELETE FROM tournament_texts texts USING tournament_events event
        WHERE texts.author_id = ${playerId} AND kind = 'ENTRANT' AND event.tournament_id = texts.tournament_id
          AND data ->> 'playerId' = ${playerId} AND data ->> 'entrant' = number::text`;
      const seasons = await tx.$queryRaw<{ id: string }[]>`
        SELECT DISTINCT season_id AS id FROM tournaments JOIN tournament_texts ON tournament_id = id
        WHERE author_id = ${playerId} AND season_id IS NOT NULL`;
      const lookedAfter = [];
      for (const { id } of seasons) {
        if ((await store.seasonOrganisers(tx, id)).some((other) => other !== playerId)) lookedAfter.push(id);
      }
      await tx.$executeRaw`
        DELETE FROM tournament_texts WHERE author_id = ${playerId} AND (kind = 'PENALTY' OR tournament_id NOT IN (
          SELECT id FROM tournaments WHERE season_id = ANY(${lookedAfter}::text[])))`;
    },
  };
}

function eraseTextsOn(tx: Transaction, tournamentId: string, entrant: number, penalties: readonly Penalty[]) {
  const theirs = penalties.filter((penalty) => penalty.entrant === entrant).map(({ number }) => number);
  return tx.tournamentText.deleteMany({
    where: {
      tournamentId,
      OR: [
        { kind: 'ENTRANT', number: entrant },
        { kind: 'PENALTY', number: { in: theirs } },
      ],
    },
  });
}
