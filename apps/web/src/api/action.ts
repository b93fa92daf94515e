import { useRef, useState } from 'react';

export interface Action<Args extends unknown[]> {
  /** Does nothing while an earlier run is pending, so a double tap acts once. */
  readonly run: (...args: Args) => void;
  readonly pending: boolean;
  /** Why the last run failed, or null. */
  readonly error: unknown;
  /** Whether the last run succeeded. */
  readonly done: boolean;
  readonly reset: () => void;
}

const AT_REST = { pending: false, error: null as unknown, done: false };

/** The state of something that the reader sets off, such as sending a form. */
export function useAction<Args extends unknown[]>(act: (...args: Args) => Promise<unknown>): Action<Args> {
  const [state, setState] = useState(AT_REST);
  const running = useRef(false);

  function run(...args: Args) {
    if (running.current) return;
    running.current = true;
    setState({ ...AT_REST, pending: true });
    act(...args)
      .finally(() => (running.current = false))
      .then(
        () => setState({ ...AT_REST, done: true }),
        (error: unknown) => setState({ ...AT_REST, error }),
      );
  }

  return { ...state, run, reset: () => setState(AT_REST) };
}
