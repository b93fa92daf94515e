import {
  EIGHT_SEAT_DECKS,
  IF_ABSENT,
  isEdition,
  OPENINGS,
  ORIGINS,
  PASSINGS,
  type Setup,
  traitsOf,
  VISIBILITIES,
} from '@papayoo/engine';
import * as z from 'zod/mini';
import { CONSTRUCTION } from './chance';
import { type Envelope, openEnvelope } from './envelope';
import { fail, type Failure } from './failure';
import { badField, DIGEST, ID, WHOLE } from './shape';

const POSITION = { gameId: ID, round: WHOLE, seq: WHOLE };

const FIRST_OPTIONS = {
  seatCount: WHOLE,
  rounds: WHOLE,
  passing: z.enum(PASSINGS),
  eightSeatDeck: z.enum(EIGHT_SEAT_DECKS),
  turnSeconds: z.nullable(WHOLE),
  visibility: z.enum(VISIBILITIES),
};

export const OPTIONS = {
  ...FIRST_OPTIONS,
  endAtPoints: z.nullable(WHOLE),
  rated: z.boolean(),
  takesPrograms: z.boolean(),
};

const IN_EVERY_VERSION = {
  ...FIRST_OPTIONS,
  creator: z.nullable(ID),
  demo: z.boolean(),
  commitment: z.nullable(DIGEST),
  construction: z.nullable(WHOLE),
};

const VERSION_1 = z
  .strictObject({ origin: z.enum(ORIGINS), ...IN_EVERY_VERSION, source: z.nullable(z.strictObject(POSITION)) })
  .check(z.refine(({ origin, source }) => (origin === 'PRACTICE') === (source !== null), { path: ['source'] }));

const VERSION_2 = z.strictObject({
  ...IN_EVERY_VERSION,
  ...OPTIONS,
  rules: WHOLE,
  deals: z.union([
    z.strictObject({ from: z.enum(['SECRET', 'RECORD']) }),
    z.strictObject({ from: z.literal('POSITION'), ...POSITION }),
    z.strictObject({ from: z.literal('SET'), setId: ID, commitment: DIGEST, first: WHOLE }),
  ]),
  opens: z.enum(OPENINGS),
  seating: z.union([
    z.strictObject({ by: z.literal('JOINING') }),
    z.strictObject({ by: z.literal('ARRANGEMENT'), entropySeconds: WHOLE, ifAbsent: z.enum(IF_ABSENT) }),
  ]),
  botVersion: z.nullable(WHOLE),
  belongsTo: z.nullable(z.strictObject({ kind: ID, id: ID })),
});

/** Each version is checked as it was stored, since an upgrade would write over a field that does not belong. */
const VERSIONS = [VERSION_1, VERSION_2];

/** How the game works, as a log's first event says, in today's shape. */
export function loggedSetup(envelope: Envelope): Setup | Failure {
  const { type, version, data } = envelope;
  const wrong = (field: string) => fail('MOVES', 1, 'WRONG_FIELD', { type, field });
  const newer = (field: string) => fail('MOVES', 1, 'NEWER_FORMAT', { field });
  const [created, shape] = [openEnvelope(envelope), VERSIONS[version - 1]];
  if (created?.type !== 'GameCreated' || !shape) {
    return fail('MOVES', 1, 'UNEXPECTED_EVENT', { found: type, expected: 'GameCreated' });
  }
  const field = badField(data, shape);
  if (field !== null) return wrong(field);

  const { type: _type, seq: _seq, at: _at, actor: _actor, ...setup } = created;
  const { transcribed } = traitsOf(setup);
  if (transcribed !== (setup.commitment === null)) return wrong('commitment');
  if (transcribed !== (setup.construction === null)) return wrong('construction');
  if ((setup.construction ?? CONSTRUCTION) !== CONSTRUCTION) return newer('construction');
  return isEdition(setup.rules) ? setup : newer('rules');
}
