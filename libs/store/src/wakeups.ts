import type { Logger } from '@papayoo/guard';
import type { Wakeups } from './database';

export type Note = readonly [topic: string, key: string | null];

export interface Switchboard {
  readonly wakeups: Wakeups;
  /** Gives this process's listeners a note from elsewhere. */
  hear(note: Note): void;
  /** Tells every listener that notes may have been missed. */
  hearAll(): void;
}

/** Delivers notes within the process, and hands each one sent to `forward`. */
export function createSwitchboard(logger: Logger, forward?: (topic: string, key: string) => void): Switchboard {
  const topics = new Map<string, Set<(key: string | null) => void>>();

  function hear([topic, key]: Note): void {
    for (const listener of topics.get(topic) ?? []) {
      try {
        listener(key);
      } catch (error) {
        // The sender has committed: a listener's fault must not turn its success into an error.
        logger.error({ err: error, topic }, 'A listener failed on a wake-up');
      }
    }
  }

  return {
    hear,
    hearAll() {
      for (const topic of topics.keys()) hear([topic, null]);
    },
    wakeups: {
      send(topic, key) {
        forward?.(topic, key);
        hear([topic, key]);
      },
      listen(topic, listener) {
        const listeners = topics.get(topic) ?? new Set();
        const own = (key: string | null) => {
          listener(key);
        };
        topics.set(topic, listeners.add(own));
        return () => {
          listeners.delete(own);
          if (listeners.size === 0 && topics.get(topic) === listeners) topics.delete(topic);
        };
      },
    },
  };
}
