import { Suspense } from 'react';
import { lazyPart } from '../../ui';
import { useStanding } from './standing';

const Notices = lazyPart(() => import('./notices'));
const TakeDownNotice = lazyPart(() => import('./take-down-notice'));

/** For the layout. Most readers have nothing to be told, and never load the words for it. */
export function StandingNotices({ className }: { className?: string | undefined }) {
  const standing = useStanding();
  if (!standing) return null;
  const { notices, mySuspensions, myLastTakeDown } = standing;
  return (
    <Suspense>
      {notices.length + mySuspensions.length > 0 && <Notices standing={standing} className={className} />}
      {myLastTakeDown && <TakeDownNotice at={myLastTakeDown} />}
    </Suspense>
  );
}
