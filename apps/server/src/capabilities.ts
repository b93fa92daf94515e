import type { TableDeclarations } from '@papayoo/store';
import type { Capability } from './capability';
import { CORE_TABLES } from './core-tables';
import { dump } from './api/dump';
import { dealSets } from './api/deal-sets';
import { groups } from './api/groups';
import { moderation } from './api/moderation';
import { notifications } from './api/notifications';
import { privacy } from './api/privacy';
import { programs } from './api/programs';
import { pairing } from './api/pairing';
import { ratings } from './api/ratings';
import { reviews } from './api/review';
import { statistics } from './api/statistics';
import { site } from './api/site';
import { sheets } from './api/sheets';
import { together } from './api/together';
import { tournaments } from './api/tournaments';
import { webhooks } from './api/webhooks';

/** They start, and are rebuilt, in this order. Rulings come first, since whatever reads results depends on them. */
export const CAPABILITIES: readonly Capability[] = [
  // One to a line.
  moderation,
  statistics,
  reviews,
  together,
  programs,
  ratings,
  pairing,
  dump,
  dealSets,
  sheets,
  tournaments,
  groups,
  notifications,
  site,
  privacy,
  webhooks,
];

export const ALL_TABLES: TableDeclarations = Object.fromEntries(
  [CORE_TABLES, ...CAPABILITIES.map(({ tables }) => tables)].flatMap((tables) => Object.entries(tables)),
);
