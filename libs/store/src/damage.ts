import { Refused, type RefusalDetails } from '@papayoo/guard';
import type { Sql } from './backup/catalog';

export interface Damage {
  /** `game`, or a small stream's table in plain words, such as `tournament` or `deal set`. */
  readonly kind: string;
  readonly id: string;
  readonly fault: string;
}

/** A log has lost an event, or holds one that cannot be read. Nothing is shown from it or added to it. */
export class StreamDamaged extends Refused {
  constructor(
    readonly damage: Damage,
    seq: number,
    details: RefusalDetails = {},
  ) {
    const message = `The stored log of ${damage.kind} ${damage.id} is damaged at seq ${seq}. Tell the operator.`;
    super('GAME_CORRUPT', message, { seq, ...details });
  }
}

/** Puts it on the list that staff are shown. */
export const noteDamage = (db: Sql, damage: Damage): Promise<unknown> =>
  db.damagedStream.createMany({ data: [damage], skipDuplicates: true });

/** Takes a stream that has just been read whole off the list. */
export const noteSound = (db: Sql, kind: string, id: string): Promise<unknown> =>
  db.damagedStream.deleteMany({ where: { kind, id } });

export const damagedStreams = (db: Sql): Promise<Damage[]> =>
  db.damagedStream.findMany({ orderBy: [{ kind: 'asc' }, { id: 'asc' }] });

/** Those of these streams that are on the list. */
export async function damagedAmong(db: Sql, kind: string, ids: readonly string[]): Promise<Set<string>> {
  const rows = await db.damagedStream.findMany({ where: { kind, id: { in: [...ids] } } });
  return new Set(rows.map(({ id }) => id));
}

/** For work on one stream among many: null if that stream is damaged, so that the others go on. */
export async function unlessDamaged<T>(work: Promise<T>): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof StreamDamaged) return null;
    throw error;
  }
}
