import { Refused } from '@papayoo/guard';
import { quoted, type Sql } from './backup/catalog';
import { noteDamage, noteSound, StreamDamaged, unlessDamaged } from './damage';
import type { Database } from './database';
import { giveWay } from './give-way';
import { causeOf } from './failure';

export interface StreamStamp {
  readonly seq: number;
  readonly at: number;
  /** Null for the server, in a table whose column allows it. */
  readonly authorId: string | null;
}

type StreamEvent = StreamStamp & { readonly type: string };

/** What happened, without when or by whom. */
export type StreamFact<Event> = Event extends unknown ? Omit<Event, keyof StreamStamp> : never;

/**
 * The history of a case, a tournament or the like: short enough to be folded at each command. Its table has the columns
 * and the trigger of `case_events`. Events hold ids and no free text, which goes in a side table.
 */
export interface StreamDefinition<State, Event extends StreamEvent> {
  readonly table: string;
  readonly idColumn: string;
  /** The topic of the wake-up that a stream grew. Its key is the stream's id. */
  readonly topic: string;
  readonly initial: State;
  readonly evolve: (state: State, event: Event) => State;
  /** The version that each type is written in. */
  readonly versions: Readonly<Record<Event['type'], number>>;
  /** Turns data of an earlier version into the next version's. */
  readonly upgrade?: (type: Event['type'], version: number, data: object) => object;
  /** Makes the read models of one stream what its state says, whatever they held. */
  readonly project?: (tx: Sql, id: string, state: State) => Promise<unknown>;
}

export interface StreamCommand<State, Event> {
  readonly authorId: string | null;
  /** From `retryKeyFor`. */
  readonly retry?: { readonly command: string; readonly fingerprint: string } | null;
  readonly now: () => number;
  /** Returns what happens, which may be nothing, or throws a refusal. It may read through `tx`. */
  readonly decide: (state: State, at: number, tx: Sql) => StreamFact<Event>[] | Promise<StreamFact<Event>[]>;
  /** Writes what goes with the events, such as their words. `state` includes them. */
  readonly effects?: (tx: Sql, state: State, events: readonly Event[]) => Promise<unknown>;
}

export interface Appended<State, Event> {
  readonly state: State;
  /** Empty for a retry, which stores nothing. */
  readonly events: readonly Event[];
}

interface StoredRow {
  readonly id: string;
  readonly seq: number;
  readonly type: string;
  readonly version: number;
  readonly at: Date;
  readonly authorId: string | null;
  readonly command: string | null;
  readonly fingerprint: string | null;
  readonly data: object;
}

interface Stored {
  readonly id: string;
  /** How many events it has been given. */
  readonly length: number;
  readonly rows: readonly StoredRow[];
}

/** A long stream is read and folded this many events at a time, so that moves are answered in between. */
const EVENTS_AT_ONCE = 250;

export function defineStream<State, Event extends StreamEvent>(definition: StreamDefinition<State, Event>) {
  const { topic, initial, evolve, upgrade, project } = definition;
  const versions: Readonly<Record<string, number>> = definition.versions;
  const [table, idColumn] = [quoted(definition.table), quoted(definition.idColumn)];

  const kind = definition.table.replace(/_events$/, '').replaceAll('_', ' ');

  /** The rows and the length come from one statement, so that an append between two cannot look like a loss. */
  async function storedOf(db: Sql, ids: readonly string[], after = 0, most: number | null = null): Promise<Stored[]> {
    const rows = await db.$queryRawUnsafe<(StoredRow & { length: number | null })[]>(
      `SELECT wanted.id, known.length, seq, type, version, at, author_id AS "authorId", command, fingerprint, data
       FROM unnest($1::text[]) AS wanted (id)
         LEFT JOIN stream_lengths known ON (known.kind, known.id) = ($2, wanted.id)
         LEFT JOIN ${table} ON ${table}.${idColumn} = wanted.id AND seq > $3::int
       ORDER BY seq LIMIT $4::int`,
      [...new Set(ids)],
      kind,
      after,
      most,
    );
    // A stream with no event has one row, whose seq is null.
    return ids.map((id) => {
      const own = rows.filter((row) => row.id === id);
      return { id, length: own[0]?.length ?? 0, rows: own.filter(({ seq }) => seq > 0) };
    });
  }

  function eventFrom({ seq, type, version, at, authorId, data }: StoredRow): Event {
    let [upgraded, reached] = [data, version];
    while (upgrade && reached < (versions[type] ?? 0)) upgraded = upgrade(type, reached++, upgraded);
    if (reached !== versions[type]) throw new Error(`this release cannot read ${type} version ${version}`);
    // The columns hold what `append` wrote from this same type.
    return { ...upgraded, type, seq, at: at.getTime(), authorId } as Event;
  }

  /** Every reading passes here. A damaged stream is named, and refused whole: a part of it would tell a false story. */
  async function fold(db: Sql, { id, length, rows }: Stored) {
    async function damaged(seq: number, fault: string): Promise<never> {
      await noteDamage(db, { kind, id, fault });
      throw new StreamDamaged({ kind, id, fault }, seq, { reason: 'STREAM_DAMAGED' });
    }
    let state = initial;
    const events: Event[] = [];
    for (let seq = 1; seq <= Math.max(length, rows.length); seq++) {
      if (seq % EVENTS_AT_ONCE === 0) await giveWay();
      const row = rows[seq - 1];
      if (row?.seq !== seq) return damaged(seq, `seq ${seq} is missing from ${definition.table}`);
      try {
        const event = eventFrom(row);
        state = evolve(state, event);
        events.push(event);
      } catch (error) {
        return damaged(seq, `seq ${seq} of ${definition.table}: ${causeOf(error)}`);
      }
    }
    return { state, events, rows };
  }

  async function load(db: Sql, id: string) {
    const rows: StoredRow[] = [];
    for (;;) {
      const [page = { length: 0, rows: [] }] = await storedOf(db, [id], rows.at(-1)?.seq, EVENTS_AT_ONCE);
      rows.push(...page.rows);
      if (page.rows.length < EVENTS_AT_ONCE) return fold(db, { id, length: page.length, rows });
    }
  }

  const eventsOf = async (db: Sql, id: string) => (await load(db, id)).events;
  /** A stream with no event is in its initial state. */
  const read = async (db: Sql, id: string) => (await load(db, id)).state;

  /** Writers of one stream go one at a time, across servers, until their transaction ends. */
  const lock = (tx: Sql, id: string) =>
    tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${definition.table}), hashtext(${id}))`;

  /** For a caller that has a transaction already. It sends the wake-up itself, after the commit. */
  async function append(tx: Sql, id: string, command: StreamCommand<State, Event>): Promise<Appended<State, Event>> {
    const { authorId, retry } = command;
    await lock(tx, id);
    const { rows, state: before } = await load(tx, id);
    const earlier = retry && rows.find((row) => row.command === retry.command);
    if (earlier && earlier.fingerprint !== retry.fingerprint) {
      throw new Refused('COMMAND_ID_REUSED', 'You used that commandId for something else. Send a new one.');
    }
    if (earlier) return { state: before, events: [] };

    const at = command.now();
    const events: Event[] = [];
    for (const fact of await command.decide(before, at, tx)) {
      const event = { ...fact, seq: rows.length + events.length + 1, at, authorId } as unknown as Event;
      const { seq, type, at: _at, authorId: _authorId, ...data } = event;
      const key = events.length === 0 ? retry : null;
      await tx.$executeRawUnsafe(
        `INSERT INTO ${table} (${idColumn}, seq, type, version, at, author_id, command, fingerprint, data)
         VALUES ($1, $2, $3, $4, $5::text::timestamptz, $6, $7, $8, $9::text::jsonb)`,
        ...[id, seq, type, versions[type], new Date(at).toISOString(), authorId],
        ...[key?.command ?? null, key?.fingerprint ?? null, JSON.stringify(data)],
      );
      events.push(event);
    }
    const state = events.reduce((folded, event) => evolve(folded, event), before);
    if (events.length > 0) {
      await tx.$executeRaw`
        INSERT INTO stream_lengths VALUES (${kind}, ${id}, ${rows.length + events.length})
        ON CONFLICT (kind, id) DO UPDATE SET length = excluded.length`;
      await command.effects?.(tx, state, events);
      await project?.(tx, id, state);
    }
    return { state, events };
  }

  async function ids(db: Sql): Promise<string[]> {
    const sql = `SELECT ${idColumn} AS id FROM ${table} UNION SELECT id FROM stream_lengths WHERE kind = $1 ORDER BY 1`;
    return (await db.$queryRawUnsafe<{ id: string }[]>(sql, kind)).map(({ id }) => id);
  }

  return {
    topic,
    ids,
    read,
    eventsOf,
    append,

    /** Damaged streams are left out. */
    async readMany(db: Sql, wanted: readonly string[]): Promise<Map<string, State>> {
      const states = new Map<string, State>();
      for (const stored of await storedOf(db, wanted)) {
        const sound = await unlessDamaged(fold(db, stored));
        if (sound) states.set(stored.id, sound.state);
      }
      return states;
    },

    /** The events, their effects and the read models commit together. Then the wake-up goes out. */
    async execute({ prisma, wakeups }: Database, id: string, command: StreamCommand<State, Event>) {
      const appended = await prisma
        .$transaction((tx) => append(tx, id, command))
        .catch(async (error: unknown) => {
          // The first note went with the transaction.
          if (error instanceof StreamDamaged) await noteDamage(prisma, error.damage);
          throw error;
        });
      if (appended.events.length > 0) wakeups.send(topic, id);
      return appended;
    },

    /**
     * Projects every sound stream again, and returns how many there are. A damaged one keeps the read models that it had. It
     * is safe while servers are appending.
     */
    async rebuild({ prisma }: Database): Promise<number> {
      let count = 0;
      for (const id of await ids(prisma)) {
        await prisma.$transaction(async (tx) => {
          await lock(tx, id);
          const sound = await unlessDamaged(load(tx, id));
          if (!sound) return;
          await project?.(tx, id, sound.state);
          await noteSound(tx, kind, id);
          count++;
        });
      }
      return count;
    },

    /** Reports each stream that has lost an event, or holds one that cannot be read. Returns how many there are. */
    async audit({ prisma }: Database, fault: (id: string, message: string) => void): Promise<number> {
      const all = await ids(prisma);
      for (const id of all) {
        await load(prisma, id).catch((error: unknown) => {
          if (!(error instanceof StreamDamaged)) throw error;
          fault(id, error.damage.fault);
        });
      }
      return all.length;
    },
  };
}
