import type { Server } from '@papayoo/server';
import { emptyOutbox } from './outboxes';
import { type Received, type Reply, startReceiver } from './receiver';

export interface Inbox {
  readonly url: string;
  /** Every request for it, accepted or not, oldest first. */
  readonly requests: Received[];
  /** It gives these to its next requests, and then accepts again. */
  readonly replies: (Reply | Promise<Reply>)[];
}

/** A server on loopback, with any number of addresses for webhooks. */
export async function startWebhookReceiver() {
  const inboxes = new Map<string, Inbox>();
  const { host, url, close } = await startReceiver((request) => {
    const inbox = inboxes.get(request.path);
    inbox?.requests.push(request);
    return inbox ? (inbox.replies.shift() ?? { status: 200, text: 'Thanks' }) : { status: 404 };
  });

  return {
    close,
    /** For `startTestServer`. */
    settings: { webhookHosts: [host] },

    inbox(): Inbox {
      const path = `/hooks/${inboxes.size + 1}`;
      const inbox = { url: url + path, requests: [], replies: [] };
      inboxes.set(path, inbox);
      return inbox;
    },

    /** Resolves once all that is due at the server's time has been sent. */
    settle: (server: Pick<Server, 'services'>) =>
      emptyOutbox(server, ['news', 'webhook-games', 'webhooks'], {
        table: 'webhook_deliveries',
        receiver: 'webhook_id',
      }),
  };
}
