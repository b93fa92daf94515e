import type { Logger } from '@papayoo/guard';

export interface RecentError {
  readonly message: string;
  readonly count: number;
  readonly lastAt: Date;
}

const MOST_KEPT = 20;

/** A logger that also remembers its last errors, newest first. Only messages are kept, since they hold no user's text. */
export function keepErrors(log: Logger, now: () => number): { logger: Logger; recentErrors: () => RecentError[] } {
  let errors: RecentError[] = [];
  return {
    recentErrors: () => errors,
    logger: {
      info: (fields, message) => log.info(fields, message),
      warn: (fields, message) => log.warn(fields, message),
      error(fields, message) {
        const count = (errors.find((error) => error.message === message)?.count ?? 0) + 1;
        const others = errors.filter((error) => error.message !== message);
        errors = [{ message, count, lastAt: new Date(now()) }, ...others].slice(0, MOST_KEPT);
        log.error(fields, message);
      },
    },
  };
}
