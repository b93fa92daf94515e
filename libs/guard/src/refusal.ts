import type { RuleCode } from '@papayoo/engine';

export type RefusalCode =
  | RuleCode
  | 'UNAUTHENTICATED'
  | 'NOT_FOUND'
  | 'COMMAND_ID_REUSED'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'GAME_CORRUPT'
  | 'UNAVAILABLE';

/** Extra facts for a program to act on. They become the GraphQL error's extensions. */
export type RefusalDetails = Readonly<Record<string, string | number>>;

/** How a service says no. The message is safe to show to the caller, and says what to do instead. */
export class Refused extends Error {
  override readonly name = 'Refused';

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}
