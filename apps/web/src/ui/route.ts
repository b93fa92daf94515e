import { usePathname } from 'next/navigation';
import { useEffect } from 'react';

/** The ID of /games/ID. One exported page serves every id, so the route's own parameter is only its placeholder. */
export const useRouteId = (): string => usePathname().split('/')[2] ?? '';

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Papayoo` : 'Papayoo';
  }, [title]);
}
