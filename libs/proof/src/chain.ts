import { ACTORS } from '@papayoo/engine';
import { type Chain, type Envelope, EVENT_VERSION, hashOf } from './envelope';
import { fail, type Failure } from './failure';
import { badField, isDigest, isId, isObject, isOneOf, isWhole, orNull, type Shape } from './shape';

/** The last instant that a Date can hold. */
const END_OF_TIME = 8.64e15;

const ENVELOPE: Shape<Envelope> = {
  seq: isWhole,
  type: isId,
  version: isWhole,
  at: (value): value is number => isWhole(value) && value <= END_OF_TIME,
  actor: isOneOf(ACTORS),
  command: orNull(isId),
  data: isObject,
  hash: isDigest,
};

function envelopeFault(event: unknown, seq: number): Failure | null {
  const field = badField(event, ENVELOPE);
  if (field !== null) return fail('CHAIN', seq, 'BAD_ENVELOPE', { field });
  const { seq: found, version } = event as Envelope;
  if (found !== seq) return fail('CHAIN', seq, 'OUT_OF_PLACE', { found });
  return version === EVENT_VERSION ? null : fail('CHAIN', seq, 'NEWER_FORMAT', { field: 'version' });
}

/** The events from the start that are well formed and rightly numbered, and what is wrong with the next. */
export function readEnvelopes(events: readonly unknown[]): { envelopes: readonly Envelope[]; failure: Failure | null } {
  const envelopes: Envelope[] = [];
  for (const event of events) {
    const failure = envelopeFault(event, envelopes.length + 1);
    if (failure) return { envelopes, failure };
    envelopes.push(event as Envelope);
  }
  return { envelopes, failure: null };
}

export function hashHolds(chain: Chain, envelope: Envelope, previous: Envelope | undefined): boolean {
  try {
    return hashOf(chain, envelope, previous?.hash ?? null) === envelope.hash;
  } catch {
    // Data with no canonical form, such as a lone surrogate or an endless nesting, was never hashed.
    return false;
  }
}

export function brokenLink(chain: Chain, envelopes: readonly Envelope[]): Failure | null {
  const broken = envelopes.find((envelope, index) => !hashHolds(chain, envelope, envelopes[index - 1]));
  return broken ? fail('CHAIN', broken.seq, 'WRONG_HASH', {}) : null;
}
