import { useEffect, useSyncExternalStore } from 'react';
import { createStored, useStored } from '../api';

type Theme = 'light' | 'dark';

const chosen = createStored<Theme | null>('theme', (stored) =>
  stored === 'light' || stored === 'dark' ? stored : null,
);
const darkSystem = () => matchMedia('(prefers-color-scheme: dark)');

function watchSystem(listener: () => void) {
  const query = darkSystem();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** Applies the theme. Switching back to the system's own forgets the choice, and follows the system again. */
export function useTheme(): { theme: Theme; switchTheme: () => void } {
  const system = useSyncExternalStore(watchSystem, (): Theme => (darkSystem().matches ? 'dark' : 'light'));
  const theme = useStored(chosen) ?? system;
  const other = theme === 'dark' ? 'light' : 'dark';
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return { theme, switchTheme: () => chosen.set(other === system ? null : other) };
}
