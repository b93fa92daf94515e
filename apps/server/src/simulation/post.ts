import type { Post } from '@papayoo/delivery';
import type { Database } from '@papayoo/store';
import type { Clock } from './agenda';

/**
 * Stands in for the network, and opens no socket. An address ends in the status that it answers with. Each request is noted
 * in `simulation.sent`, for the laws to read.
 */
export async function simulatedPost({ prisma }: Database, clock: Clock): Promise<Post> {
  await prisma.$executeRaw`CREATE UNLOGGED TABLE IF NOT EXISTS simulation.sent (at float8, url text, body text)`;
  return async ({ url, body }) => {
    await prisma.$executeRaw`
      INSERT INTO simulation.sent VALUES (${clock.at}::float8, ${url.href}, ${typeof body === 'string' ? body : ''})`;
    return { status: Number(url.pathname.split('/').at(-1)), retryAfter: null, text: '' };
  };
}
