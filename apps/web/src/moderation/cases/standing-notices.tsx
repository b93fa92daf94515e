import { Suspense } from 'react';
import { lazyPart } from '../../ui';
import { useStanding } from './standing';

const Notices = lazyPart(() => import('./notices'));

/** For the layout. Most readers have nothing to be told, and never load the words for it. */
export function StandingNotices({ className }: { className?: string | undefined }) {
  const standing = useStanding();
  if (!standing || standing.notices.length + standing.mySuspensions.length === 0) return null;
  return (
    <Suspense>
      <Notices standing={standing} className={className} />
    </Suspense>
  );
}
