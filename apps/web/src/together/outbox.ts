import { createValue } from '../storage/stored';

/** The least time between two moves. A held key would otherwise send thirty a second, to everyone who follows. */
const GAP_MS = 120;

export interface Sending {
  readonly busy: boolean;
  /** The version that the server gave the last move sent. Anything older is an echo of an earlier one. */
  readonly version: number;
  readonly error: unknown;
}

/** Sends a leader's moves one at a time, so that they arrive in order, and skips those that a later one has replaced. */
export function createOutbox() {
  const sending = createValue<Sending>({ busy: false, version: 0, error: null });
  let waiting: (() => Promise<number>) | null = null;

  async function drain(): Promise<void> {
    let { version } = sending.get();
    let error: unknown = null;
    sending.set({ busy: true, version, error });
    for (let move = waiting; move; move = waiting) {
      waiting = null;
      try {
        [version, error] = [await move(), null];
      } catch (failure) {
        error = failure;
      }
      await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    }
    sending.set({ busy: false, version, error });
  }

  return {
    sending,
    /** `move` resolves to the version that it made. */
    send(move: () => Promise<number>): void {
      waiting = move;
      if (!sending.get().busy) void drain();
    },
  };
}
