import type { RuleRefusal } from '@papayoo/engine';
import type { RECORD_REASONS } from './record-reasons';
import type { REFUSAL_CODES, REFUSAL_REASONS, REQUEST_CODES } from './refusal-list';

export type RefusalCode = keyof typeof REFUSAL_CODES;
export type ErrorCode = RefusalCode | keyof typeof REQUEST_CODES;
export type RefusalReason = keyof typeof REFUSAL_REASONS | keyof typeof RECORD_REASONS;

/** Extra facts for a program to act on. They become the GraphQL error's extensions. */
export interface RefusalDetails {
  readonly reason?: RefusalReason;
  readonly [fact: string]: string | number | null | undefined;
}

/** The argument or input field at fault, as the schema spells it. Null when the fault lies in no single one. */
type Field = string | null;

type Refusal =
  | [code: Exclude<RefusalCode, 'BAD_USER_INPUT'>, message: string, details?: RefusalDetails]
  | [code: RefusalCode, message: string, details: RefusalDetails & { readonly field: Field }];

/** How a service says no. The message is safe to show to the caller, and says what to do instead. */
export class Refused extends Error {
  override readonly name = 'Refused';
  readonly code: RefusalCode;
  readonly details: RefusalDetails;

  constructor(...[code, message, details = {}]: Refusal) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export const badInput = (field: Field, message: string, details: RefusalDetails = {}): Refused =>
  new Refused('BAD_USER_INPUT', message, { ...details, field });

export const refusedByRule = ({ code, message, field }: RuleRefusal): Refused =>
  code === 'BAD_USER_INPUT' ? badInput(field ?? null, message) : new Refused(code, message);

export const commandIdReused = (): Refused =>
  new Refused('COMMAND_ID_REUSED', 'You used that commandId for a different command. Send a new id with this one.');

export function checkRange(field: string, value: number, { min, max }: { min: number; max?: number }): number {
  if (value >= min && value <= (max ?? Infinity)) return value;
  const range = max === undefined ? `at least ${min}` : `from ${min} to ${max}`;
  throw badInput(field, `${field} must be ${range}, not ${value}.`);
}
