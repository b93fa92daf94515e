import type { Capability } from '../slots';
import { lazyPart } from '../ui';
import { refusals } from './refusal-messages';

export const webhooks: Capability = { admin: lazyPart(() => import('./admin-panel')), refusals };
