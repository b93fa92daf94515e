import type { Accounts, Caller, Transaction } from '@papayoo/accounts';
import { deleteExpired, type Expiry, type GameView, type Live, retryKeyFor } from '@papayoo/games';
import { checkPageSize, cleanText, commandIdReused, limitExceeded, LIMITS, type Rates, Refused } from '@papayoo/guard';
import { type Database, isUniqueViolation, type Row } from '@papayoo/store';

export const CHAT_GREW = 'chat';

export type ChatMessage = Row.ChatMessage;

/** One of a game's chats. With no room it is the table's own. A capability opens any other, and says who is in it. */
export interface ChatPlace {
  readonly gameId: string;
  readonly room: string | null;
}

export type ChatRoom = (view: GameView, room: string) => Promise<boolean>;

const keyOf = ({ gameId, room }: ChatPlace) => ({ gameId, room: room ?? '' });

/** Table talk, kept apart from the game's log so that it can be erased. The caller has checked who may read or write. */
export function createChat(
  database: Database,
  blocks: Accounts['blocks'],
  live: Live,
  rates: Rates,
  now: () => number,
) {
  const { prisma, wakeups } = database;
  let isInRoom: ChatRoom = () => Promise.resolve(false);

  /** A reader is not sent what those whom they block have said. */
  async function read(readerId: string, place: ChatPlace, after: number, take?: number): Promise<ChatMessage[]> {
    const where = { ...keyOf(place), number: { gt: after }, playerId: { notIn: await blocks.madeBy(readerId) } };
    return prisma.chatMessage.findMany({ where, orderBy: { number: 'asc' }, take });
  }

  return {
    erase: (tx: Transaction, playerId: string) =>
      tx.chatMessage.updateMany({ where: { playerId }, data: { text: null } }),

    /** For the staff, whom no block keeps from a line. */
    readAll: (gameId: string, room: string | null = null): Promise<ChatMessage[]> =>
      prisma.chatMessage.findMany({ where: keyOf({ gameId, room }), orderBy: { number: 'asc' } }),

    /** For the staff too: all of each of a game's chats in which this person spoke, and nothing of the others. */
    async readAround(gameId: string, playerId: string): Promise<ChatMessage[]> {
      const spoken = await prisma.chatMessage.groupBy({ by: 'room', where: { gameId, playerId } });
      const where = { gameId, room: { in: spoken.map(({ room }) => room) } };
      return prisma.chatMessage.findMany({ where, orderBy: [{ room: 'asc' }, { number: 'asc' }] });
    },

    setRooms: (check: ChatRoom): void => void (isInRoom = check),

    async checkInRoom(view: GameView, room: string): Promise<void> {
      if (await isInRoom(view, room)) return;
      throw new Refused('FORBIDDEN', 'You are not in that room of this game. Join it first.', {
        reason: 'NOT_IN_ROOM',
      });
    },

    prune: (expiry: Expiry) => deleteExpired(database, 'chat_messages', expiry),

    read: (reader: Caller, place: ChatPlace, after: number, first: number) =>
      read(reader.id, place, after, checkPageSize(first)),

    async say(caller: Caller, place: ChatPlace, typed: string, commandId: string | null): Promise<ChatMessage> {
      const { gameId, room } = keyOf(place);
      const text = cleanText('chat', typed, 'text');
      const command = retryKeyFor(caller, gameId, commandId, null)?.command;
      await rates.take('chat', caller.id);
      for (;;) {
        // Numbers have no gaps and commit in order, so a reader's cursor can never skip one.
        const { _max } = await prisma.chatMessage.aggregate({ where: { gameId, room }, _max: { number: true } });
        // Read after the number: a racing attempt is then either found here, or has taken that number.
        const earlier = command && (await prisma.chatMessage.findFirst({ where: { gameId, command } }));
        if (earlier && (earlier.text !== text || earlier.room !== room)) throw commandIdReused();
        if (earlier) return earlier;
        const number = (_max.number ?? 0) + 1;
        if (number > LIMITS.chatInGame)
          throw limitExceeded('chatInGame', 'messages in one chat', 'Play on in silence.');
        try {
          const data = { gameId, room, number, playerId: caller.id, at: new Date(now()), text, command };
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
      place: ChatPlace,
      after: number,
      check: () => Promise<unknown>,
    ): AsyncIterableIterator<ChatMessage> {
      let sent = after;
      return live.stream({
        topic: CHAT_GREW,
        key: place.gameId,
        pollMs: 30_000,
        async read() {
          const messages = await read(reader.id, place, sent);
          if (messages.length > 0) await check();
          sent = messages.at(-1)?.number ?? sent;
          return messages;
        },
      });
    },
  };
}
