const FIRST_ROOM = 128;

/**
 * One digest for each seq, packed outside the heap. As strings, a crowded server's digests would be much of what the
 * garbage collector has to walk. A seq that has no digest holds zeros.
 */
export class Digests {
  private packed: Buffer;

  /** `width` is in bytes. Digests come and go in hex. */
  constructor(private readonly width: number) {
    this.packed = Buffer.alloc(0);
  }

  set(seq: number, digest: string | null): void {
    const { width, packed } = this;
    if (seq * width > packed.length) this.packed = Buffer.concat([packed], Math.max(2 * seq, FIRST_ROOM) * width);
    if (digest !== null) this.packed.write(digest, (seq - 1) * width, width, 'hex');
  }

  at(seq: number): string {
    return this.packed.toString('hex', (seq - 1) * this.width, seq * this.width);
  }

  orNullAt(seq: number): string | null {
    const digest = this.at(seq);
    return /^0*$/.test(digest) ? null : digest;
  }

  seqOf(digest: string): number | null {
    const { width, packed } = this;
    let found = packed.indexOf(digest, 'hex');
    while (found > 0 && found % width !== 0) found = packed.indexOf(digest, found + 1, 'hex');
    return found < 0 ? null : found / width + 1;
  }
}
