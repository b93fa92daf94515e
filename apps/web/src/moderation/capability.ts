import type { Capability } from '../slots';
import { lazyPart } from '../ui';
import { StandingNotices } from './cases/standing-notices';
import { MenuLinks, WaitingCases } from './menu-links';
import { refusals } from './refusal-messages';

export const moderation: Capability = {
  menu: MenuLinks,
  waiting: WaitingCases,
  notices: StandingNotices,
  account: lazyPart(async () => ({ default: (await import('./cases/blocks')).BlockList })),
  admin: lazyPart(() => import('./admin/administration')),
  profile: lazyPart(async () => ({ default: (await import('./cases/safety')).ProfileSafety })),
  waitingRoom: lazyPart(async () => ({ default: (await import('./cases/safety')).TableSafety })),
  tableMenu: lazyPart(async () => ({ default: (await import('./cases/table-actions')).TableActions })),
  resultMore: lazyPart(async () => ({ default: (await import('./cases/dispute-button')).DisputeButton })),
  othersWords: lazyPart(async () => ({ default: (await import('./cases/safety')).WordsSafety })),
  replayActions: lazyPart(() => import('./cases/replay-actions')),
  refusals,
};
