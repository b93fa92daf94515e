import { useEffect, useState } from 'react';
import { createStored, subscribe, useQuery, useStored, useToken } from '../api';
import type { Game } from '../game';
import { BlockedIdsDocument, TableChatDocument, type TableChatSubscription } from '../generated/graphql';

export type ChatMessage = TableChatSubscription['chatMessages'];

const MESSAGES_KEPT = 200;
const TABLES_KEPT = 50;
const MUTED_KEPT = 200;
/** In the list of muted players, this stands for everyone. */
export const EVERYONE = '*';

const mutedPlayers = createStored('muted', (stored) =>
  Array.isArray(stored) ? stored.filter((id) => typeof id === 'string') : [],
);

type ReadMark = readonly [chatId: string, number: number];

const readUpTo = createStored<readonly ReadMark[]>('chatRead', (stored) =>
  Array.isArray(stored) ? stored.filter((mark): mark is ReadMark => Array.isArray(mark)) : [],
);

export function toggleMute(playerId: string): void {
  const muted = mutedPlayers.get();
  const others = muted.filter((id) => id !== playerId);
  mutedPlayers.set(others.length < muted.length ? others : [...muted, playerId].slice(-MUTED_KEPT));
}

/** With no room, it is the table's own chat. */
export interface ChatPlace {
  readonly gameId: string;
  readonly room?: string;
  readonly inviteCode?: string | null;
}

export interface Chat {
  readonly place: ChatPlace;
  readonly myId: string | null;
  readonly messages: readonly ChatMessage[];
  readonly muted: readonly string[];
  /** What others have said, and is not muted, since the chat was last on the screen. */
  readonly unread: readonly ChatMessage[];
  readonly markRead: () => void;
}

/** The table's chat, for a seated player. Null for a spectator, who may not read it. */
export const useChat = ({ id: gameId, latest, mySeat }: Game): Chat | null =>
  useChatAt({ gameId }, mySeat === null ? null : (latest.seats[mySeat - 1]?.playerId ?? null));

/** `myId` is null for a reader who is not let in, who then gets null. */
export function useChatAt(place: ChatPlace, myId: string | null): Chat | null {
  const { gameId, room, inviteCode } = place;
  const chatId = room ?? gameId;
  const token = useToken();
  const muted = useStored(mutedPlayers);
  const [received, setReceived] = useState<{ chatId: string; messages: readonly ChatMessage[] } | null>(null);
  const sent = received?.chatId === chatId ? received.messages : [];
  const blocked =
    useQuery(BlockedIdsDocument, myId === null ? null : {}).data?.blockedPlayers.map(({ id }) => id) ?? [];
  // The server holds back the lines of whoever is blocked, so the chat is read afresh when that changes.
  const blocks = blocked.join();
  const messages = sent.filter(({ player }) => !blocked.includes(player.id));
  const read = useStored(readUpTo).find(([id]) => id === chatId)?.[1] ?? 0;

  useEffect(() => {
    if (myId === null) return undefined;
    let held: readonly ChatMessage[] = [];
    return subscribe(TableChatDocument, () => ({ gameId, room, inviteCode, after: held.at(-1)?.number ?? 0 }), {
      next: ({ chatMessages }) =>
        setReceived({ chatId, messages: (held = [...held, chatMessages].slice(-MESSAGES_KEPT)) }),
    });
  }, [gameId, room, inviteCode, chatId, myId, token, blocks]);

  function markRead() {
    const last = messages.at(-1)?.number ?? 0;
    const others = readUpTo.get().filter(([id]) => id !== chatId);
    if (last > read) readUpTo.set([...others, [chatId, last] as const].slice(-TABLES_KEPT));
  }

  if (myId === null) return null;
  const heard = muted.includes(EVERYONE) ? [] : messages.filter(({ player }) => !muted.includes(player.id));
  const unread = heard.filter(({ number, player }) => number > read && player.id !== myId);
  return { place, myId, messages, muted, unread, markRead };
}
