import type { Accounts } from '@papayoo/accounts';
import type { Games } from '@papayoo/games';
import type { Logger, World } from '@papayoo/guard';
import type { Keyring } from '@papayoo/keys';
import type { Database } from '@papayoo/store';

export const HOUR_MS = 3_600_000;

/** The topic of the wake-up that something on the site's pages has changed. */
export const SITE_CHANGED = 'site';

export interface SiteBase extends World {
  readonly database: Database;
  readonly accounts: Accounts;
  readonly games: Games;
  readonly keyring: Keyring;
  readonly logger: Logger;
  readonly settings: {
    readonly dataDir: string;
    readonly backups: boolean;
    readonly timeZone: string;
    readonly signingKey: string | null;
    readonly lostKeys: readonly string[];
  };
  readonly recentErrors?: () => readonly { readonly message: string; readonly count: number; readonly lastAt: Date }[];
  audit(report: { fault(): void; progress(): void }): AsyncIterable<string>;
}
