import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { ensurePlayer, useAction } from '../api';
import { openTable, type TablePlan } from '../game/open-table';

/** Opens a table and goes to it, as a new guest if need be. `opening` lasts until the page has changed. */
export function useSitDown() {
  const router = useRouter();
  const [plan, setPlan] = useState<TablePlan | null>(null);
  const { run, pending, done, error } = useAction(async (chosen: TablePlan) => {
    setPlan(chosen);
    await ensurePlayer();
    router.push(`/games/${await openTable(chosen)}/`);
  });
  return { sitDown: (chosen: TablePlan) => done || run(chosen), opening: pending || done ? plan : null, error };
}
