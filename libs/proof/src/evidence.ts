import type { Envelope } from './envelope';
import { excerpt, fail, type Failure } from './failure';
import { outlineOf } from './json-outline';
import { badField, isId, isObject, isString, isWhole, orNull, type Shape } from './shape';
import type { Seal } from './statement';

export const EVIDENCE_FORMAT = 'papayoo-evidence';
export const EVIDENCE_VERSION = 1;
/** The longest game that a server allows takes under 2 MB, or several times that once indented. */
export const MAX_EVIDENCE_BYTES = 16_000_000;

export interface Evidence {
  readonly gameId: string;
  readonly seal: Seal | null;
  /** By player id. Outside the chain, so that an account can be erased, and so anyone can change them. */
  readonly unprovedNames: Readonly<Record<string, string>>;
  readonly events: readonly Envelope[];
}

/** An evidence file whose seal and events nobody has looked at yet. */
export interface UncheckedEvidence extends Pick<Evidence, 'gameId' | 'unprovedNames'> {
  readonly seal: object | null;
  readonly events: readonly unknown[];
}

/** JSON with one event a line, so that it can be searched and compared with ordinary tools. */
export function makeEvidence({ gameId, seal, unprovedNames, events }: Evidence): string {
  const head = {
    format: EVIDENCE_FORMAT,
    version: EVIDENCE_VERSION,
    gameId,
    seal: seal && { keyId: seal.keyId, publicKey: seal.publicKey, signature: seal.signature },
    unprovedNames,
  };
  const fields = Object.entries(head).map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  const lines = events.map(({ seq, type, version, at, actor, command, data, hash }) =>
    JSON.stringify({ seq, type, version, at, actor, command, data, hash }),
  );
  return `{\n${fields.join('')}  "events": [\n    ${lines.join(',\n    ')}\n  ]\n}\n`;
}

/** Tells an evidence file from a game record, without reading either. */
export const looksLikeEvidence = (text: string): boolean => /^\s*\{\s*"/.test(text);

const FILE: Shape<UncheckedEvidence> = {
  gameId: isId,
  seal: orNull(isObject),
  unprovedNames: (value): value is Record<string, string> => isObject(value) && Object.values(value).every(isString),
  events: Array.isArray,
};

export type EvidenceReading =
  { readonly ok: true; readonly evidence: UncheckedEvidence } | { readonly ok: false; readonly failure: Failure };

export function parseEvidence(text: string): EvidenceReading {
  const no = (failure: Failure) => ({ ok: false, failure }) as const;
  if (text.length > MAX_EVIDENCE_BYTES) return no(fail('FILE', null, 'TOO_LARGE', { max: MAX_EVIDENCE_BYTES }));
  const { repeated, cutAfter } = outlineOf(text);
  if (cutAfter !== null) return no(fail('FILE', cutAfter + 1, 'CUT_OFF', {}));
  const json = parseJson(text);
  if (json === undefined) return no(fail('FILE', null, 'NOT_JSON', {}));
  if (!isObject(json) || json['format'] !== EVIDENCE_FORMAT) return no(fail('FILE', null, 'NOT_EVIDENCE', {}));
  if (repeated) return no(fail('FILE', repeated.seq, 'REPEATED_FIELD', { field: excerpt(repeated.field) }));

  const { format: _format, version, ...evidence } = json;
  if (version !== EVIDENCE_VERSION) {
    return no(fail('FILE', null, isWhole(version) ? 'NEWER_FORMAT' : 'BAD_FILE_FIELD', { field: 'version' }));
  }
  const field = badField(evidence, FILE);
  if (field !== null) return no(fail('FILE', null, 'BAD_FILE_FIELD', { field }));
  // `badField` has just checked every field.
  return { ok: true, evidence: evidence as unknown as UncheckedEvidence };
}

/** Undefined if the text is not JSON. Space around it and a byte-order mark are allowed. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
