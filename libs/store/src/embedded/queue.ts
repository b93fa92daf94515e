import { DatabaseAway } from '../failure';

/** A first-come queue for one resource. Entering resolves with how to leave. */
export function createQueue(): (timeoutMs: number) => Promise<() => void> {
  const waiting = new Set<() => void>();
  let taken = false;

  function admitNext(): void {
    const [next] = waiting;
    taken = next !== undefined;
    next?.();
  }
  // PGlite answers without ever yielding. Going through the event loop keeps a run of queries from starving sockets.
  const leave = () => void setImmediate(admitNext);

  return (timeoutMs) =>
    new Promise((resolve, reject) => {
      if (!taken) {
        taken = true;
        resolve(leave);
        return;
      }
      const admit = () => {
        waiting.delete(admit);
        clearTimeout(timer);
        resolve(leave);
      };
      const timer = setTimeout(() => {
        waiting.delete(admit);
        reject(new DatabaseAway('The embedded database is busy'));
      }, timeoutMs);
      waiting.add(admit);
    });
}
