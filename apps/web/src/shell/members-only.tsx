import { usePathname } from 'next/navigation';
import { type ReactNode, Suspense } from 'react';
import { useMe, useQuery } from '../api';
import { ServiceDocument } from '../generated/graphql';
import { lazyPart, Loading } from '../ui';
import { CAPABILITIES } from './capabilities';

const OPEN_PAGES = [
  '/account/',
  '/link/',
  '/rules/',
  ...CAPABILITIES.flatMap(({ visitorsPages = [] }) => visitorsPages),
];

const MembersDoor = lazyPart(() => import('../account/members-door'));

/** Shows a visitor the way in, at the address that they asked for. It is the server that keeps them out. */
export function MembersOnly({ children }: { children: ReactNode }) {
  const { me, loading } = useMe();
  const path = usePathname().replace(/\/?$/, '/');
  const asks = me === null && !loading && !OPEN_PAGES.includes(path);
  const closed = useQuery(ServiceDocument, asks ? {} : null).data?.service.membersOnly;
  if (!asks || !closed) return children;
  return (
    <Suspense fallback={<Loading />}>
      <MembersDoor />
    </Suspense>
  );
}
