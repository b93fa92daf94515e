import type { Capability } from '../slots';
import { lazyPart } from '../ui';
import { refusals } from './refusal-messages';

export const privacy: Capability = {
  footer: lazyPart(() => import('./footer-link')),
  account: lazyPart(() => import('./my-data')),
  admin: lazyPart(() => import('./admin-panel')),
  visitorsPages: ['/privacy/'],
  refusals,
};
