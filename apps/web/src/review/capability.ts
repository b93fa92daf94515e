import type { Capability } from '../slots';
import { lazyPart } from '../ui';
import { refusals } from './refusal-messages';

export const review: Capability = {
  profile: lazyPart(() => import('./my-mistakes')),
  result: lazyPart(() => import('./worst-link')),
  replay: lazyPart(() => import('./in-replay')),
  replayActions: lazyPart(() => import('./asking/ask-button')),
  refusals,
};
