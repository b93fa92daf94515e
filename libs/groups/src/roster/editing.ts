import { badInput, cleanLine, cleanListedName, Refused } from '@papayoo/guard';
import type { Activity, ActivityKind, MovedPlace } from '../group';
import { markStale } from '../stale';
import { checkOrganiser, type Command, type GroupsOptions, type Held, noSuch, type Store } from '../store';
import { eraseCopies } from './copies';
import { addLines, checkRoomForLines, dropUnused, eraseNames, findPeople, heldBy, lineFor, personAt } from './lines';
import { spellingOf } from './names';

const MOST_AT_ONCE = 200;

const twoPeople = () =>
  new Refused('WRONG_PHASE', 'Those two lines have sat at the same table, so they are two people.', {
    reason: 'LINES_HAVE_MET',
  });

/** Moves places to a line, and has the figures follow. With `from`, it leaves those that have gone elsewhere since. */
async function movePlaces({ tx, groupId }: Held, places: readonly MovedPlace[], from: number | null): Promise<void> {
  const moved = await tx.$queryRaw<(Activity & { at: Date })[]>`
    UPDATE group_places known SET line = wanted.line, chosen = wanted.chosen
    FROM jsonb_to_recordset(${JSON.stringify(places)}::text::jsonb) AS wanted (kind text, id text, place int, line int, chosen boolean)
    WHERE (known.kind, known.id, known.group_id, known.place) = (wanted.kind, wanted.id, ${groupId}, wanted.place)
      AND known.line = coalesce(${from}::int, known.line)
      AND EXISTS (SELECT FROM group_lines WHERE group_id = ${groupId} AND number = wanted.line)
    RETURNING known.kind, known.id, known.at`;
  await markStale(tx, groupId, moved);
}

/** A name that comes twice in one list may be a slip or a namesake, so the later line is asked about. */
async function doubtRepeats(
  { tx, groupId }: Held,
  names: readonly string[],
  numbers: readonly number[],
): Promise<void> {
  const firsts = new Map<string, number>();
  for (const [index, number] of numbers.entries()) {
    const { anyOrder } = spellingOf(names[index] ?? '');
    const first = firsts.get(anyOrder);
    if (first === undefined) firsts.set(anyOrder, number);
    else if (anyOrder !== '')
      await tx.groupLine.updateMany({ where: { groupId, number }, data: { alike: { push: first } } });
  }
}

/** Writing a roster's lines, and mending it where it has made two people of one, or one of two. */
export function createEditing(options: GroupsOptions, store: Store) {
  const personOf = ({ tx, groupId, group }: Held, line: number) => personAt(tx, groupId, group, line);

  async function writeLines(held: Held, authorId: string, names: readonly string[], ask: boolean): Promise<number[]> {
    await checkRoomForLines(held, names.length);
    const people = names.map((name) => ({ name, authorId, playerId: null, online: false }));
    const matches = ask ? await findPeople(held, people, []) : [];
    const lines = people.map((person, index) => {
      const match = matches[index] ?? { alike: [] };
      return { ...lineFor(person, 'line' in match ? [match.line] : match.alike), kept: true };
    });
    return addLines(held, lines);
  }

  return {
    addLines(command: Command, typed: readonly string[]) {
      if (typed.length === 0 || typed.length > MOST_AT_ONCE)
        throw badInput('names', `Send from 1 to ${MOST_AT_ONCE} names.`);
      const names = typed.map((name, index) => cleanListedName(name, index));
      return store.asMember(command, ['add', names], async (held) => {
        await doubtRepeats(held, names, await writeLines(held, command.caller.id, names, true));
        return [{ type: 'LinesAdded', count: names.length }];
      });
    },

    /** For an organiser, or whoever holds the line. A null name erases it, and the line too if nothing needs it. */
    renameLine(command: Command, number: number, typed: string | null) {
      const name = typed === null ? null : cleanLine('name', typed);
      const { caller } = command;
      return store.asMember(command, ['name', number, name], async (held) => {
        const { tx, groupId, group } = held;
        const { root: line, numbers } = await personOf(held, number);
        const isOwn = heldBy(group, caller.id).some((each) => numbers.includes(each));
        if (!isOwn) checkOrganiser(group, caller);
        if (name === null) await eraseCopies(options, tx, groupId, await eraseNames(held, [line]));
        else {
          // Under any name it stays that account's line, and is erased with it.
          const data = { name, authorId: caller.id, ...(isOwn && { playerId: caller.id }) };
          await tx.groupLine.updateMany({ where: { groupId, number: line }, data });
        }
        return [{ type: 'LineRenamed', line }];
      });
    },

    /** The answer "no" to the question whether a line is someone who was already on the roster. */
    keepLineApart: (command: Command, number: number) =>
      store.asOrganiser(command, ['apart', number], async (held) => {
        const { root: line } = await personOf(held, number);
        const where = { groupId: held.groupId, number: line, alike: { isEmpty: false } };
        const { count } = await held.tx.groupLine.updateMany({ where, data: { alike: [] } });
        return count === 0 ? [] : [{ type: 'LineKeptApart', line }];
      }),

    /** It moves no result: figures are added together as they are read, so undoing it loses nothing. */
    mergeLines: (command: Command, number: number, other: number) =>
      store.asOrganiser(command, ['merge', number, other], async (held) => {
        const [one, into] = [await personOf(held, number), await personOf(held, other)];
        if (one.root === into.root) return [];
        const where = {
          groupId: held.groupId,
          line: { in: one.numbers },
          other: { in: into.numbers },
          games: { gt: 0 },
        };
        if ((await held.tx.groupMeeting.count({ where })) > 0) throw twoPeople();
        return [{ type: 'LinesMerged', line: one.root, into: into.root }];
      }),

    /** Gives what a line did in these activities to someone else: a new line with this name, or the line with this number. */
    splitLine(command: Command, number: number, activities: readonly Activity[], to: string | number) {
      if (activities.length === 0 || activities.length > MOST_AT_ONCE)
        throw badInput('activities', `Send from 1 to ${MOST_AT_ONCE} activities.`);
      const target = typeof to === 'string' ? cleanLine('name', to) : to;
      return store.asOrganiser(command, ['split', number, activities, target], async (held) => {
        const { tx, groupId } = held;
        const { root: line, numbers } = await personOf(held, number);
        const placesOf = (lines: readonly number[]) =>
          tx.groupPlace.findMany({
            where: { groupId, line: { in: [...lines] }, OR: [...activities] },
            orderBy: [{ id: 'asc' }, { place: 'asc' }],
          });
        const rows = await placesOf(numbers);
        if (activities.some(({ kind, id }) => !rows.some((row) => row.kind === kind && row.id === id))) {
          throw badInput('activities', 'That line had no place in one of those activities.');
        }
        const other = typeof target === 'number' ? await personOf(held, target) : null;
        if (other?.root === line) return [];
        if (other && (await placesOf(other.numbers)).length > 0) throw twoPeople();
        const [into = 0] = other ? [other.root] : await writeLines(held, command.caller.id, [String(target)], false);
        // It stays for as long as the split does.
        if (!other) await tx.groupLine.updateMany({ where: { groupId, number: into }, data: { kept: false } });
        const places = rows.map(({ kind, id, place, line: from, chosen }) => ({
          kind: kind as ActivityKind,
          id,
          place,
          line: from ?? line,
          chosen,
        }));
        await movePlaces(
          held,
          places.map((place) => ({ ...place, line: into, chosen: true })),
          null,
        );
        return [{ type: 'LineSplit', line, into, places }];
      });
    },

    undoChange: (command: Command, seq: number) =>
      store.asOrganiser(
        command,
        ['undo', seq],
        ({ group }) => {
          const change = group.changes.find((each) => each.seq === seq);
          if (!change) throw noSuch('merge or split');
          return change.undone ? [] : [{ type: 'ChangeUndone', change: seq }];
        },
        async (held) => {
          const change = held.group.changes.find((each) => each.seq === seq);
          if (change?.type !== 'LineSplit') return;
          await movePlaces(held, change.places, change.into);
          await dropUnused(held, [change.into]);
        },
      ),
  };
}
