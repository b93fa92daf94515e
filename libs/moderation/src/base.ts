import type { Accounts } from '@papayoo/accounts';
import type { DecisionListener, GameAudit, Games } from '@papayoo/games';
import type { Logger, Rates, World } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import type { NoteKeeper, TableLife } from '@papayoo/table-life';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export interface ModerationBase extends World {
  readonly database: Database;
  readonly accounts: Accounts;
  readonly games: Games;
  readonly tableLife: TableLife;
  readonly rates: Rates;
  readonly logger: Logger;
  readonly gameAudit: GameAudit;
  readonly noteKeeper: () => NoteKeeper;
  readonly announceDecision: DecisionListener;
}
