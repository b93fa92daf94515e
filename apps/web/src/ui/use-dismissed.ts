import { createStored, useStored } from '../api';

const MOST_KEPT = 100;

const dismissed = createStored('dismissed', (stored) =>
  Array.isArray(stored) ? stored.filter((key): key is string => typeof key === 'string') : [],
);

/** For notices that need no answer to the server: this browser remembers which ones its reader has closed. */
export function useDismissed() {
  const keys = useStored(dismissed);
  return {
    isDismissed: (key: string) => keys.includes(key),
    dismiss: (key: string) => dismissed.set([...keys, key].slice(-MOST_KEPT)),
  };
}
