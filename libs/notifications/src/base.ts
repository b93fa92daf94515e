import type { Accounts } from '@papayoo/accounts';
import type { Post } from '@papayoo/delivery';
import type { Games } from '@papayoo/games';
import type { Logger, Rates, World } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import type { TableLife } from '@papayoo/table-life';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

/** The name of the job that sends, and of the wake-up that starts it. */
export const SENDING = 'notifications';
/** The topic of the wake-up that a push service has ended a subscription. Its key is the player's id. */
export const DEVICE_GONE = 'push-device-gone';

export interface NotificationsBase extends World {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'player'>;
  readonly games: Pick<Games, 'summaries'>;
  readonly tableLife: Pick<TableLife, 'news'>;
  readonly rates: Rates;
  readonly logger: Logger;
  readonly post: Post;
  readonly settings: {
    readonly pushHosts: readonly string[];
    readonly publicUrl: string | null;
    readonly timeZone: string;
  };
}
