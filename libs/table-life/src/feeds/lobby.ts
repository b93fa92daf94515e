import type { Games, Status, Summary } from '@papayoo/games';
import type { Wakeups } from '@papayoo/store';

export const LOBBY_CHANGED = 'lobby';
const TABLES_SHOWN = 30;
const REST_MS = 500;

/** The newest public tables that are gathering or playing. */
export interface Lobby {
  readonly open: readonly Summary[];
  readonly running: readonly Summary[];
}

export function createLobby(wakeups: Wakeups, { live, list }: Pick<Games, 'live' | 'list'>) {
  // Everyone sees the same lobby, so subscribers woken by one wake-up share one read.
  let shared: Promise<Lobby> | undefined;
  wakeups.listen(LOBBY_CHANGED, () => (shared = undefined));

  async function readAfresh(): Promise<Lobby> {
    const tables = async (status: Status) => (await list(null, { status: [status] }, TABLES_SHOWN, null)).games;
    return { open: await tables('OPEN'), running: await tables('RUNNING') };
  }

  function read(): Promise<Lobby> {
    if (shared) return shared;
    const reading = (shared = readAfresh());
    setTimeout(() => shared === reading && (shared = undefined), REST_MS).unref();
    return reading;
  }

  return {
    changed: () => wakeups.send(LOBBY_CHANGED, ''),
    follow: () => live.changes({ topic: LOBBY_CHANGED, key: '', read, restMs: REST_MS }),
  };
}
