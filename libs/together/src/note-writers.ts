import { isAccount } from '@papayoo/accounts';
import type { GameView } from '@papayoo/games';
import { badInput, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import { type Base, isOwnGame, lockGame } from './base';

/** The wake-up that a game's shared notes, or who may write them, have changed. Its key is the game's id. */
export const NOTES_CHANGED = 'notes';

export type NoteWriters = ReturnType<typeof createNoteWriters>;

/** A game's players write notes on it, and so does whoever one of them invites. An invitation opens no private game. */
export function createNoteWriters({ database: { prisma, wakeups }, accounts, rates }: Base) {
  function checkOwn(view: GameView): void {
    if (isOwnGame(view)) return;
    throw new Refused('FORBIDDEN', "Only a game's players choose who writes notes on it.", { reason: 'NOT_SEATED' });
  }

  return {
    async mayWrite(view: GameView): Promise<boolean> {
      const playerId = view.viewer.caller?.id;
      if (playerId === undefined) return false;
      return isOwnGame(view) || (await prisma.noteWriter.count({ where: { gameId: view.id, playerId } })) > 0;
    },

    /** Null for anyone but the game's players. */
    async invitedTo(view: GameView): Promise<string[] | null> {
      if (!isOwnGame(view)) return null;
      const rows = await prisma.noteWriter.findMany({ where: { gameId: view.id }, orderBy: { playerId: 'asc' } });
      return rows.map(({ playerId }) => playerId);
    },

    async invite(view: GameView, hostId: string, playerId: string): Promise<void> {
      checkOwn(view);
      const player = await accounts.findPlayer(playerId);
      if (!player || !isAccount(player))
        throw badInput('playerId', "Only a person's account can be invited. Check the id.", { reason: 'NOT_A_TARGET' });
      await rates.take('notes', hostId);
      const gameId = view.id;
      await prisma.$transaction(async (tx) => {
        await lockGame(tx, gameId);
        await tx.noteWriter.createMany({ data: [{ gameId, playerId }], skipDuplicates: true });
        if ((await tx.noteWriter.count({ where: { gameId } })) > LIMITS.noteWriters)
          throw limitExceeded('noteWriters', 'people invited to write on a game', 'Withdraw an invitation first.');
      });
      wakeups.send(NOTES_CHANGED, gameId);
    },

    /** Their notes stay, until they or a player removes them. */
    async withdraw(view: GameView, playerId: string): Promise<void> {
      checkOwn(view);
      await prisma.noteWriter.deleteMany({ where: { gameId: view.id, playerId } });
      wakeups.send(NOTES_CHANGED, view.id);
    },
  };
}
