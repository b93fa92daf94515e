import { usePathname } from 'next/navigation';
import { useEffect } from 'react';
import { useMe, useStored } from '../api';
import { useLanguage } from '../language';
import { keepSubscribed, subscribed } from './device';
import { reportLooks } from './look';

/** News is always about one game, case or the like, whose page has its id in the path. */
const HAS_AN_ID = /^\/[a-z-]+\/[^/]{1,150}\/$/;

/** Draws nothing. */
export default function OnEveryPage(): null {
  const path = usePathname().replace(/\/?$/, '/');
  const { me, loading } = useMe();
  const playerId = me?.id ?? null;
  const language = useLanguage();
  const isOn = useStored(subscribed) !== null;

  // If it fails, the next page that loads tries again.
  useEffect(() => void (loading || keepSubscribed(playerId).catch(() => undefined)), [playerId, loading, language]);
  useEffect(() => (playerId !== null && HAS_AN_ID.test(path) ? reportLooks(path) : undefined), [playerId, path, isOn]);
  return null;
}
