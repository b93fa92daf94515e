import { useSyncExternalStore } from 'react';

/** From this width on, the studio has its panels beside the table. Below it they are a screen further down. */
const wide = () => matchMedia('(min-width: 60rem)');

function watch(listener: () => void) {
  const query = wide();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export const usePanelsInSight = (): boolean => useSyncExternalStore(watch, () => wide().matches);
