import type { Server, Socket } from 'node:net';
import type { Switchboard } from '../wakeups';
import type { Connection } from './connection';
import { withCheckout, statement, type Checkout } from './checkout';
import { read, write, type Answer, type Request } from './wire';

/** A borrower that was suspended in the middle of its checkout would otherwise stop every game. */
const SILENCE_MS = 30_000;
const HELD_CURSOR = /^DECLARE "(\w+)" .*WITH HOLD/;

/** Lets commands such as `backup` and `audit` share the database that this process holds. Returns how to stop. */
export function lend(door: Server, opening: Promise<Connection>, board: Switchboard): () => void {
  const borrowers = new Set<Socket>();

  async function attend(socket: Socket): Promise<void> {
    const held: { checkout?: Checkout | undefined; silence?: NodeJS.Timeout } = {};
    const cursors: string[] = [];

    async function perform(request: Request): Promise<unknown> {
      if (request.do === 'wake') {
        board.hear(request.note);
      } else if (request.do === 'take') {
        held.checkout ??= await (await opening).checkOut(request.timeoutMs);
      } else if (request.do === 'end') {
        await held.checkout?.end();
        held.checkout = undefined;
      } else {
        if (!held.checkout) throw new Error('A statement came outside a checkout');
        cursors.push(...(HELD_CURSOR.exec(request.query.sql)?.slice(1) ?? []));
        return held.checkout[request.do](request.query);
      }
      return null;
    }

    try {
      for await (const request of read<Request>(socket)) {
        clearTimeout(held.silence);
        write(socket, await perform(request).then((value) => ({ value }), failure));
        if (held.checkout) held.silence = setTimeout(() => socket.destroy(), SILENCE_MS);
      }
    } finally {
      clearTimeout(held.silence);
      borrowers.delete(socket);
      await held.checkout?.end();
      if (cursors.length > 0) await closeCursors(cursors);
    }
  }

  /** A backup that was killed leaves its snapshot behind, as cursors. The server may be reading others for its own. */
  async function closeCursors(names: readonly string[]): Promise<void> {
    const connection = await opening;
    await withCheckout(
      () => connection.checkOut(SILENCE_MS),
      async (checkout) => {
        const { rows } = await checkout.queryRaw(statement('SELECT name FROM pg_cursors'));
        for (const name of names) {
          if (rows.some(([open]) => open === name)) await checkout.executeRaw(statement(`CLOSE "${name}"`));
        }
      },
    );
  }

  door.on('connection', (socket) => {
    borrowers.add(socket);
    // However it ended, the borrower has gone and its transaction is undone. There is nobody to tell.
    attend(socket).catch(() => socket.destroy());
  });
  return () => {
    for (const socket of borrowers) socket.destroy();
  };
}

function failure(thrown: unknown): Answer {
  const error = thrown instanceof Error ? thrown : new Error('The embedded database failed');
  return { error: { name: error.name, message: error.message, code: Reflect.get(error, 'code'), cause: error.cause } };
}
