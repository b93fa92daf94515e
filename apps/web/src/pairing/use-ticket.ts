import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { createStored, request, useAction, useSubscription, useToken } from '../api';
import { addEntropy, commitmentIn } from '../game/open-table';
import {
  LeaveQueueDocument,
  QueuedGameDocument,
  QueueTicketDocument,
  type QueueTicketSubscription,
} from '../generated/graphql';

const QUEUE_PATH = '/queue/';

/** When this browser joined the queue, until it leaves. A slow or reloaded page may never see the ticket that it lost. */
export const queuedAt = createStored('queuedAt', (stored) => (typeof stored === 'number' ? stored : null));

export type Ticket = NonNullable<QueueTicketSubscription['queueTicket']>;

interface Progress {
  /** Undefined until the server has answered. */
  readonly ticket?: Ticket | null;
  /** Why the last change was a step back, if it was. */
  readonly setback?: 'noShow' | 'dropped' | null;
}

function setbackOf(before: Progress, ticket: Ticket | null): Progress['setback'] {
  if (!ticket) return before.ticket || queuedAt.get() !== null ? 'dropped' : null;
  if (ticket.status !== 'WAITING' || !before.ticket) return null;
  return before.ticket.status === 'SEATED' ? 'noShow' : before.setback;
}

/** Holds the reader's place in the queue, adds their entropy when a table is found, and goes to it once it is dealt. */
export function useTicket() {
  const router = useRouter();
  const signedIn = useToken() !== null;
  const [progress, setProgress] = useState<Progress>({});
  const sitting = useAction(async (id: string) => {
    const { game } = await request(QueuedGameDocument, { id });
    if (game) await addEntropy(id, commitmentIn(game));
  });

  const refusal = useSubscription(QueueTicketDocument, signedIn ? {} : null, ({ queueTicket: ticket }) => {
    setProgress((before) => ({ ticket, setback: setbackOf(before, ticket) }));
    if (ticket?.status === 'SEATED' && ticket.gameId) sitting.run(ticket.gameId);
    if (ticket?.status === 'STARTED' && ticket.gameId) router.replace(`/games/${ticket.gameId}/`);
  });

  useEffect(() => {
    if (!signedIn) return undefined;
    // However the page is left, but for a reload. If this is lost, the ticket lapses.
    function leave() {
      if (location.pathname === QUEUE_PATH) return;
      queuedAt.set(null);
      request(LeaveQueueDocument, {}).catch(() => null);
    }
    return () => void setTimeout(leave);
  }, [signedIn]);

  return { ticket: signedIn ? progress.ticket : null, setback: progress.setback, error: refusal ?? sitting.error };
}
