import type { Socket } from 'node:net';
import { deserialize, serialize } from 'node:v8';
import type { Note } from '../wakeups';
import type { Query } from './checkout';

/** What a borrower asks of the process that holds the embedded database. Each gets one answer, in order. */
export type Request =
  | { readonly do: 'take'; readonly timeoutMs: number }
  | { readonly do: 'queryRaw' | 'executeRaw'; readonly query: Query }
  | { readonly do: 'end' }
  | { readonly do: 'wake'; readonly note: Note };

/** Prisma knows a driver's error by its name and cause, so those cross too. */
export type Answer =
  { readonly value: unknown } | { readonly error: { name: string; message: string; code: unknown; cause: unknown } };

const LENGTH_BYTES = 4;

export function write(socket: Socket, message: Request | Answer): void {
  const body = serialize(message);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(body.length);
  socket.write(Buffer.concat([length, body]));
}

/** Only processes of the folder's owner can connect, so a message's form is taken on trust. */
export async function* read<Message>(socket: Socket): AsyncGenerator<Message> {
  let chunks: Buffer[] = [];
  let size = 0;
  let wanted = LENGTH_BYTES;
  let inBody = false;
  for await (const chunk of socket as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    while (size >= wanted) {
      const bytes = Buffer.concat(chunks);
      const part = bytes.subarray(0, wanted);
      chunks = [bytes.subarray(wanted)];
      size -= wanted;
      if (inBody) yield deserialize(part) as Message;
      wanted = inBody ? LENGTH_BYTES : part.readUInt32BE();
      inBody = !inBody;
    }
  }
}
