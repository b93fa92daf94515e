import { useRef, useState } from 'react';

export interface Action<Args extends unknown[]> {
  /** Does nothing while the same run is pending, so a double tap acts once. */
  readonly run: (...args: Args) => void;
  readonly pending: boolean;
  /** Why the last run failed, or null. */
  readonly error: unknown;
  /** Whether the last run succeeded. */
  readonly done: boolean;
  readonly reset: () => void;
}

const AT_REST = { pending: false, error: null as unknown, done: false };

/**
 * The state that several controls share. Each names what it does: a repeat of something pending is dropped, and anything
 * else waits its turn, so that no press is lost.
 */
export function useActions(): Action<[name: string, act: () => Promise<unknown>]> {
  const [state, setState] = useState(AT_REST);
  const pending = useRef(new Map<string, Promise<void>>());

  function run(name: string, act: () => Promise<unknown>) {
    const runs = pending.current;
    if (runs.has(name)) return;
    setState({ ...AT_REST, pending: true });
    const end = (outcome: Partial<typeof AT_REST>) => {
      runs.delete(name);
      setState((last) => ({ ...last, pending: runs.size > 0, ...outcome }));
    };
    const started = [...runs.values()].at(-1)?.then(act) ?? act();
    runs.set(
      name,
      started.then(
        () => end({ done: true }),
        (error: unknown) => end({ done: false, error }),
      ),
    );
  }

  return { ...state, run, reset: () => setState(AT_REST) };
}

/** The state of something that the reader sets off, such as sending a form. */
export function useAction<Args extends unknown[]>(act: (...args: Args) => Promise<unknown>): Action<Args> {
  const actions = useActions();
  return { ...actions, run: (...args) => actions.run('', () => act(...args)) };
}
