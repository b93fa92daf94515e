import type { Accounts, Caller } from '@papayoo/accounts';
import type { Rates } from '@papayoo/guard';
import type { Site } from '@papayoo/site';
import type { Database, TableDeclarations } from '@papayoo/store';

export interface PrivacyBase {
  readonly database: Database;
  readonly accounts: Accounts;
  readonly rates: Rates;
  readonly site: Pick<Site, 'log' | 'checkPassword'>;
  readonly tables: TableDeclarations;
  readonly exportsFor: (caller: Caller) => Promise<Record<string, unknown>>;
  readonly now: () => number;
}
