import type { Post } from '@papayoo/delivery';
import type { Results } from '@papayoo/games';
import type { Logger, World } from '@papayoo/guard';
import type { Site } from '@papayoo/site';
import type { Database } from '@papayoo/store';

export const MINUTE_MS = 60_000;
export const DAY_MS = 1440 * MINUTE_MS;
/** A delivery is listed for this long, and nothing that happened earlier is sent. */
export const KEPT_DAYS = 30;

/** The name of the job that sends, and of the wake-up that starts it. */
export const SENDING = 'webhooks';
/** The topic of the wake-up that a webhook, or one of its deliveries, has changed. */
export const WEBHOOKS_CHANGED = 'webhooks-changed';

export const TOPICS = ['GAMES', 'RULINGS', 'EVENINGS'] as const;
export type Topic = (typeof TOPICS)[number];

export type Pause = 'BY_ADMIN' | 'GONE' | 'FAILING' | 'OWNER_NOT_ADMIN';

export interface WebhooksBase extends World {
  readonly database: Database;
  readonly results: Pick<Results, 'follow'>;
  readonly site: Pick<Site, 'log'>;
  readonly logger: Logger;
  readonly post: Post;
  readonly settings: { readonly webhookHosts: readonly string[] };
  urlOf(path: string): string;
}
