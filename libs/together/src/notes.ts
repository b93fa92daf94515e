import type { Caller, Transaction } from '@papayoo/accounts';
import { seatOf } from '@papayoo/engine';
import { type GameView, idFor } from '@papayoo/games';
import { badInput, checkPageSize, checkRange, cleanText, commandIdReused } from '@papayoo/guard';
import { limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import type { StepComment } from '@papayoo/record';
import type { Prisma, Row } from '@papayoo/store';
import { type Base, blockedBy, isOwnGame, lockGame } from './base';
import { NOTES_CHANGED, type NoteWriters } from './note-writers';
import { lastOpenRound } from './openness';

/** A note as one reader has it. */
export interface Note extends Row.Note {
  /** It is shared, and nobody else reads it yet. */
  readonly heldBack: boolean;
  readonly mayRemove: boolean;
}

export interface NoteAsked {
  readonly step: number;
  readonly text: string;
  readonly shared: boolean;
  readonly commandId: string | null;
}

const BY_STEP: Prisma.NoteOrderByWithRelationInput[] = [{ step: 'asc' }, { at: 'asc' }, { id: 'asc' }];
/** Its row stays, so that a late retry of the command that added it does not bring it back. */
const REMOVED = { text: null, shared: false } as const;

const cursorOf = ({ step, at, id }: Row.Note) => `${step}.${at.getTime()}.${id}`;

function following(cursor: string): Prisma.NoteWhereInput {
  const [, stepText, time, id] = /^(\d{1,9})\.(\d{1,14})\.(\w{1,32})$/.exec(cursor) ?? [];
  if (id === undefined) throw badInput('after', 'after is not a cursor of this list. Send an `endCursor`.');
  const [step, at] = [Number(stepText), new Date(Number(time))];
  return { OR: [{ step: { gt: step } }, { step, at: { gt: at } }, { step, at, id: { gt: id } }] };
}

/** A shared note waits until every card that its author knew when writing it is open to all. */
const published = ({ latest }: GameView) => ({ shared: true, writtenInRound: { lte: lastOpenRound(latest) } });

function noteFor(view: GameView, row: Row.Note): Note {
  const isGuests = row.shared && isOwnGame(view) && seatOf(view.latest, row.authorId) === null;
  return {
    ...row,
    heldBack: row.shared && row.writtenInRound > lastOpenRound(view.latest),
    mayRemove: row.authorId === view.viewer.caller?.id || isGuests,
  };
}

export function createNotes(base: Base, writers: NoteWriters) {
  const { database, accounts, rates, now, random } = base;
  const { prisma, wakeups } = database;

  /** The one place that says which notes a viewer reads. */
  async function readableIn(view: GameView): Promise<Prisma.NoteWhereInput> {
    const { caller } = view.viewer;
    const others = { ...published(view), authorId: { notIn: await blockedBy(base, caller) } };
    return { gameId: view.id, OR: [others, ...(caller ? [{ authorId: caller.id, text: { not: null } }] : [])] };
  }

  /** A note that only its author reads wakes nobody: their own pages read again after any command of theirs. */
  function announce(note: Note): void {
    if (note.shared && !note.heldBack) wakeups.send(NOTES_CHANGED, note.gameId);
  }

  return {
    async page(view: GameView, first: number, after: string | null): Promise<{ nodes: Note[]; next: string | null }> {
      const take = checkPageSize(first) + 1;
      const where = { AND: [await readableIn(view), after === null ? {} : following(after)] };
      const rows = await prisma.note.findMany({ where, orderBy: BY_STEP, take });
      const last = rows.length > first ? rows[first - 1] : undefined;
      return { nodes: rows.slice(0, first).map((row) => noteFor(view, row)), next: last ? cursorOf(last) : null };
    },

    async add(view: GameView, caller: Caller, { step, shared, commandId, ...typed }: NoteAsked): Promise<Note> {
      const text = cleanText('note', typed.text, 'text');
      checkRange('step', step, { min: 1, max: view.seq });
      if (!(await writers.mayWrite(view))) {
        const message = "Only a game's players, and those whom they invite, write notes on it. Ask one of them.";
        throw new Refused('FORBIDDEN', message, { reason: 'NOT_A_NOTE_WRITER' });
      }
      await rates.take('notes', caller.id);
      const [gameId, authorId] = [view.id, caller.id];
      const id = idFor(caller, `note ${gameId}`, commandId, random);
      const row = await prisma.$transaction(async (tx) => {
        await lockGame(tx, gameId);
        const earlier = await tx.note.findUnique({ where: { gameId_id: { gameId, id } } });
        if (earlier) {
          const differs = earlier.text !== null && (earlier.text !== text || earlier.shared !== shared);
          if (differs || earlier.step !== step) throw commandIdReused();
          return earlier;
        }
        if ((await tx.note.count({ where: { gameId, authorId, text: { not: null } } })) >= LIMITS.notesOnGame)
          throw limitExceeded('notesOnGame', 'notes by one person on a game', 'Remove one first.');
        const written = { writtenInRound: view.latest.round, at: new Date(now()) };
        return tx.note.create({ data: { gameId, id, step, authorId, shared, text, ...written } });
      });
      const note = noteFor(view, row);
      announce(note);
      return note;
    },

    /** It does nothing for a note that is gone, or that the caller cannot read. */
    async remove(view: GameView, id: string): Promise<void> {
      const row = await prisma.note.findFirst({ where: { ...(await readableIn(view)), id } });
      if (!row) return;
      const note = noteFor(view, row);
      if (!note.mayRemove) {
        const message = "A note is removed by its author, or by a player if its author is the players' guest.";
        throw new Refused('FORBIDDEN', message, { reason: 'NOT_YOUR_NOTE' });
      }
      await prisma.note.updateMany({ where: { gameId: view.id, id }, data: REMOVED });
      announce(note);
    },

    /** For a record or another site. These are passed on, so even the viewer's own notes wait as shared ones do. */
    async commentsOn(view: GameView): Promise<StepComment[]> {
      const where = { ...(await readableIn(view)), writtenInRound: published(view).writtenInRound };
      const rows = await prisma.note.findMany({ where, orderBy: BY_STEP });
      const comments = rows.map(async ({ step, authorId, text, shared }) =>
        text === null ? [] : { step, text, isPrivate: !shared, author: (await accounts.player(authorId)).name },
      );
      return (await Promise.all(comments)).flat();
    },

    /** What can be reported: one person's notes that others read, whether or not the viewer blocks them. */
    async sharedBy(view: GameView, authorId: string) {
      const rows = await prisma.note.findMany({ where: { gameId: view.id, authorId, ...published(view) } });
      return rows.flatMap(({ id, step, text }) => (text === null ? [] : { id, step, text }));
    },

    /** Their author is no longer invited either. */
    async takeDown(tx: Transaction, gameId: string, authorId: string): Promise<void> {
      await tx.note.updateMany({ where: { gameId, authorId, shared: true }, data: REMOVED });
      await tx.noteWriter.deleteMany({ where: { gameId, playerId: authorId } });
    },

    async erase(tx: Transaction, playerId: string): Promise<void> {
      await tx.note.deleteMany({ where: { authorId: playerId, shared: false } });
      await tx.note.updateMany({ where: { authorId: playerId }, data: { text: null } });
      await tx.noteWriter.deleteMany({ where: { playerId } });
    },

    pruneRemoved: (writtenBefore: Date) => prisma.note.deleteMany({ where: { ...REMOVED, at: { lt: writtenBefore } } }),
  };
}
