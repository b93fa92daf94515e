import { useEffect, useState } from 'react';
import type { Capability } from '../slots';
import { lazyPart } from '../ui';
import { refusals } from './refusal-messages';

/** Nobody waits for this part, so it gives way to the page. */
const HEAD_START_MS = 1500;

const OnEveryPage = lazyPart(() => import('./on-every-page'));

function OnceLoaded() {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), HEAD_START_MS);
    return () => clearTimeout(timer);
  }, []);
  return late && <OnEveryPage />;
}

export const notifications: Capability = {
  notices: OnceLoaded,
  slowTable: lazyPart(async () => ({ default: (await import('./offer')).SlowTableOffer })),
  awaiting: lazyPart(async () => ({ default: (await import('./offer')).AwaitingOffer })),
  account: lazyPart(() => import('./settings')),
  refusals,
};
