import { DAY_MS, isProvisional, RANKING, settledForMs, type Skill } from '@papayoo/rating-model';

/** A player's rating after one game. It holds all that the next game needs, so a replay can start from any entry. */
export interface Entry extends Skill {
  readonly at: number;
  readonly change: number;
  /** So far. */
  readonly rounds: number;
  /** A bit for each recent game, the latest lowest: whether they played it with enough other people. */
  readonly withPeople: number;
  /** Tells apart a player's games that ended in the same millisecond. */
  readonly gameKey: number;
}

export const PAGE_ENTRIES = 200;
const ENTRY_BYTES = 40;

export const gameKeyOf = (gameId: string): number => parseInt(gameId.slice(0, 6), 36);

export const withPeopleAfter = (withPeople: number, others: number): number =>
  ((withPeople << 1) | Number(others >= RANKING.others)) & ((1 << RANKING.outOf) - 1);

export const gamesWithPeople = ({ withPeople }: Entry): number => withPeople.toString(2).replaceAll('0', '').length;

export function rankedUntil(entry: Entry): number | null {
  if (isProvisional(entry) || gamesWithPeople(entry) < RANKING.games) return null;
  return entry.at + Math.floor(Math.min(RANKING.days * DAY_MS, settledForMs(entry)));
}

/** The layout is a storage contract. */
function writeEntry(bytes: Buffer, offset: number, entry: Entry): void {
  bytes.writeDoubleLE(entry.at, offset);
  bytes.writeDoubleLE(entry.value, offset + 8);
  bytes.writeDoubleLE(entry.variance, offset + 16);
  bytes.writeFloatLE(entry.change, offset + 24);
  bytes.writeUInt32LE(entry.rounds, offset + 28);
  bytes.writeUInt32LE(entry.withPeople, offset + 32);
  bytes.writeUInt32LE(entry.gameKey, offset + 36);
}

export function entriesOf(page: Uint8Array): Entry[] {
  const bytes = Buffer.from(page.buffer, page.byteOffset, page.byteLength);
  return Array.from({ length: Math.floor(bytes.length / ENTRY_BYTES) }, (_, index) => {
    const offset = index * ENTRY_BYTES;
    return {
      at: bytes.readDoubleLE(offset),
      value: bytes.readDoubleLE(offset + 8),
      variance: bytes.readDoubleLE(offset + 16),
      change: bytes.readFloatLE(offset + 24),
      rounds: bytes.readUInt32LE(offset + 28),
      withPeople: bytes.readUInt32LE(offset + 32),
      gameKey: bytes.readUInt32LE(offset + 36),
    };
  });
}

/** The end of a player's history, from page `firstPage` on. It stays packed, since a replay holds everyone's. */
export class History {
  last: Entry | null = null;
  #bytes = Buffer.alloc(0);
  #length = 0;

  constructor(
    readonly firstPage = 0,
    entries: readonly Entry[] = [],
  ) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    if (this.#length === this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * this.#length + ENTRY_BYTES);
    writeEntry(this.#bytes, this.#length, entry);
    this.#length += ENTRY_BYTES;
    this.last = entry;
  }

  get games(): number {
    return this.firstPage * PAGE_ENTRIES + this.#length / ENTRY_BYTES;
  }

  pages(): { page: number; firstAt: Date; entries: Buffer }[] {
    const size = PAGE_ENTRIES * ENTRY_BYTES;
    return Array.from({ length: Math.ceil(this.#length / size) }, (_, index) => {
      const entries = this.#bytes.subarray(index * size, Math.min(this.#length, (index + 1) * size));
      return { page: this.firstPage + index, firstAt: new Date(entries.readDoubleLE(0)), entries };
    });
  }
}
