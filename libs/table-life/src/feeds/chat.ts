import type { Accounts, Caller, Transaction } from '@papayoo/accounts';
import { deleteExpired, type Expiry, type Live, retryKeyFor } from '@papayoo/games';
import { checkPageSize, cleanText, commandIdReused, limitExceeded, LIMITS, type Rates } from '@papayoo/guard';
import { type Database, isUniqueViolation, type Row } from '@papayoo/store';

export const CHAT_GREW = 'chat';

export type ChatMessage = Row.ChatMessage;

/** Table talk, kept apart from the game's log so that it can be erased. The caller has checked who may read or write. */
export function createChat(
  database: Database,
  blocks: Accounts['blocks'],
  live: Live,
  rates: Rates,
  now: () => number,
) {
  const { prisma, wakeups } = database;

  /** A reader is not sent what those whom they block have said. */
  async function read(readerId: string, gameId: string, after: number, take?: number): Promise<ChatMessage[]> {
    const where = { gameId, number: { gt: after }, playerId: { notIn: await blocks.madeBy(readerId) } };
    return prisma.chatMessage.findMany({ where, orderBy: { number: 'asc' }, take });
  }

  return {
    erase: (tx: Transaction, playerId: string) =>
      tx.chatMessage.updateMany({ where: { playerId }, data: { text: null } }),

    /** For the staff, whom no block keeps from a line. */
    readAll: (gameId: string): Promise<ChatMessage[]> =>
      prisma.chatMessage.findMany({ where: { gameId }, orderBy: { number: 'asc' } }),

    prune: (expiry: Expiry) => deleteExpired(database, 'chat_messages', expiry),

    read: (reader: Caller, gameId: string, after: number, first: number) =>
      read(reader.id, gameId, after, checkPageSize(first)),

    async say(caller: Caller, gameId: string, typed: string, commandId: string | null = null): Promise<ChatMessage> {
      const text = cleanText('chat', typed, 'text');
      const command = retryKeyFor(caller, gameId, commandId, null)?.command;
      await rates.take('chat', caller.id);
      for (;;) {
        // Numbers have no gaps and commit in order, so a reader's cursor can never skip one.
        const { _max } = await prisma.chatMessage.aggregate({ where: { gameId }, _max: { number: true } });
        // Read after the number: a racing attempt is then either found here, or has taken that number.
        const earlier = command && (await prisma.chatMessage.findFirst({ where: { gameId, command } }));
        if (earlier && earlier.text !== text) throw commandIdReused();
        if (earlier) return earlier;
        const number = (_max.number ?? 0) + 1;
        if (number > LIMITS.chatInGame)
          throw limitExceeded('chatInGame', 'chat messages a game', 'Play on in silence.');
        try {
          const data = { gameId, number, playerId: caller.id, at: new Date(now()), text, command };
          const message = await prisma.chatMessage.create({ data });
          wakeups.send(CHAT_GREW, gameId);
          return message;
        } catch (error) {
          if (!isUniqueViolation(error)) throw error;
        }
      }
    },

    /** `check` runs before anything is sent, and throws if the reader may no longer listen. */
    follow(
      reader: Caller,
      gameId: string,
      after: number,
      check: () => Promise<unknown>,
    ): AsyncIterableIterator<ChatMessage> {
      let sent = after;
      return live.stream({
        topic: CHAT_GREW,
        key: gameId,
        pollMs: 30_000,
        async read() {
          const messages = await read(reader.id, gameId, sent);
          if (messages.length > 0) await check();
          sent = messages.at(-1)?.number ?? sent;
          return messages;
        },
      });
    },
  };
}
