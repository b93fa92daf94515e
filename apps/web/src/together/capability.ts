import type { Capability } from '../slots';
import { lazyPart } from '../ui';

export const together: Capability = {
  result: lazyPart(() => import('./on-result')),
  replay: lazyPart(() => import('./in-replay')),
  replayActions: lazyPart(() => import('./replay-actions')),
};
