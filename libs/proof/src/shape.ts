import { excerpt } from './failure';

/** Tests on values from a file that nobody vouches for. */
export type Guard<T> = (value: unknown) => value is T;
export type Shape<T> = { readonly [K in keyof T]-?: Guard<T[K]> };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isString = (value: unknown): value is string => typeof value === 'string';
export const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean';
export const isWhole = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
export const isId = (value: unknown): value is string => isString(value) && /^[\x21-\x7e]{1,128}$/.test(value);

export const isHex =
  (bytes: number) =>
  (value: unknown): value is string =>
    isString(value) && value.length === 2 * bytes && /^[0-9a-f]*$/.test(value);
export const isDigest = isHex(32);

export const isOneOf =
  <T>(values: readonly T[]) =>
  (value: unknown): value is T =>
    values.some((each) => each === value);

export const orNull =
  <T>(guard: Guard<T>) =>
  (value: unknown): value is T | null =>
    value === null || guard(value);

export const isListOf =
  <T>(guard: Guard<T>) =>
  (value: unknown): value is T[] =>
    Array.isArray(value) && value.every(guard);

/** The first field that is missing, malformed or not in the shape. */
export function badField<T>(value: unknown, shape: Shape<T>): string | null {
  const fields = isObject(value) ? value : {};
  const guards: [string, Guard<unknown>][] = Object.entries(shape);
  const bad = guards.find(([name, guard]) => !guard(fields[name]))?.[0];
  const name = bad ?? Object.keys(fields).find((each) => !Object.hasOwn(shape, each));
  return name === undefined ? null : excerpt(name);
}

export const hasShape =
  <T>(shape: Shape<T>) =>
  (value: unknown): value is T =>
    badField(value, shape) === null;

/** The first field in which `found` differs. It goes no deeper than `expected`, however deep `found` is. */
export function differingField(expected: object, found: object): string | null {
  for (const [name, value] of Object.entries(expected)) {
    if (!isSame(value, Reflect.get(found, name))) return name;
  }
  const extra = Object.keys(found).find((name) => !Object.hasOwn(expected, name));
  return extra === undefined ? null : excerpt(extra);
}

function isSame(expected: unknown, found: unknown): boolean {
  if (typeof expected !== 'object' || expected === null) return expected === found;
  if (typeof found !== 'object' || found === null || Array.isArray(expected) !== Array.isArray(found)) return false;
  return differingField(expected, found) === null;
}
