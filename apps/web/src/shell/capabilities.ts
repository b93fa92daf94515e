import { dealSets } from '../deal-sets/capability';
import { groups } from '../groups/capability';
import { invitations } from '../invitations/capability';
import { addRefusals } from '../language';
import { moderation } from '../moderation/capability';
import { notifications } from '../notifications/capability';
import { pairing } from '../pairing/capability';
import { privacy } from '../privacy/capability';
import { programs } from '../programs/capability';
import { ratings } from '../ratings/capability';
import { offline } from '../offline/capability';
import { sheets } from '../sheets/capability';
import { site } from '../site/capability';
import { review } from '../review/capability';
import type { Capability } from '../slots';
import { together } from '../together/capability';
import { tournaments } from '../tournaments/capability';
import { webhooks } from '../webhooks/capability';

/** In the order in which they appear on a page. */
export const CAPABILITIES: readonly Capability[] = [
  // One on each line.
  dealSets,
  offline,
  invitations,
  groups,
  programs,
  review,
  together,
  site,
  notifications,
  moderation,
  privacy,
  pairing,
  ratings,
  sheets,
  tournaments,
  webhooks,
];

for (const { refusals } of CAPABILITIES) if (refusals) addRefusals(refusals);
