import type { PGlite } from '@electric-sql/pglite';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';

type Parse = (text: string) => unknown;

/** What Prisma's adapter asks of node-postgres. */
interface Statement {
  readonly text: string;
  readonly values: readonly unknown[];
  readonly types: { getTypeParser(oid: number, format: 'text'): Parse };
}

/** node-postgres exports this, and its published types leave it out. */
const { prepareValue } = (pg as unknown as { utils: { prepareValue: (value: unknown) => string | Buffer } }).utils;

function asText(value: unknown): string {
  const prepared = prepareValue(value);
  return typeof prepared === 'string' ? prepared : `\\x${prepared.toString('hex')}`;
}

const forEveryType = <T>(valueFor: (oid: number) => T) =>
  new Proxy<Record<number, T>>({}, { get: (_, oid) => valueFor(Number(oid)) });

const serializers = forEveryType(() => asText);

/**
 * The adapter that serves PostgreSQL, over PGlite. Values are written and read by node-postgres's own code, so row
 * counts, types and errors are the same on both databases.
 */
export function driverOver(pglite: PGlite) {
  async function query({ text, values, types }: Statement) {
    const parsers = forEveryType((oid) => types.getTypeParser(oid, 'text'));
    return pglite.query(text, [...values], { rowMode: 'array', parsers, serializers });
  }
  // The adapter takes only a pool. This one opens no connection, since its queries go to PGlite.
  return new PrismaPg(Object.assign(new pg.Pool(), { query })).connect();
}
