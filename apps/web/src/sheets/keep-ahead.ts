import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { useSubscription } from '../api';
import { FollowSheetDocument } from '../generated/graphql';
import { sheetPath } from './copy';
import { receive } from './outbox';

/** Keeps a sheet and its page on this device before they are opened, in case the network goes first. */
export default function KeepAhead({ sheetId }: { sheetId: string }): null {
  const router = useRouter();
  useEffect(() => router.prefetch(sheetPath(sheetId)), [router, sheetId]);
  // Where storage is forbidden, the sheet's own page says so.
  useSubscription(
    FollowSheetDocument,
    { id: sheetId, key: null },
    ({ sheet }) => void receive(sheet).catch(() => undefined),
  );
  return null;
}
