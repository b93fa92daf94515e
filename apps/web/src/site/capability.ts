import type { Capability } from '../slots';
import { lazyPart } from '../ui';
import { refusals } from './refusal-messages';

export const site: Capability = {
  brand: lazyPart(async () => ({ default: (await import('./on-every-page')).SiteName })),
  notices: lazyPart(async () => ({ default: (await import('./on-every-page')).SiteNotices })),
  footer: lazyPart(async () => ({ default: (await import('./on-every-page')).SiteLinks })),
  help: lazyPart(async () => ({ default: (await import('./on-every-page')).Contact })),
  admin: lazyPart(() => import('./admin/overview')),
  visitorsPages: ['/about/', '/legal/'],
  refusals,
};
