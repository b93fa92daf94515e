import type { Games, Results } from '@papayoo/games';
import type { Rates, World } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import type { TableLife } from '@papayoo/table-life';

export interface Parts extends World {
  readonly database: Database;
  readonly games: Games;
  readonly tableLife: Pick<TableLife, 'news'>;
  readonly results: Results;
  readonly rates: Rates;
  readonly settings: { readonly timeZone: string };
}
