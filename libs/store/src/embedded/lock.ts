import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { hasCode } from '../failure';

/*
 * A data folder belongs to the process that listens on a socket in it. The system closes that socket however the
 * process ends, so no crash leaves the lock stuck, and no process id has to be trusted.
 *
 * Each claimant listens under a name of its own and only then looks for others. Of two that race, at least one sees the
 * other and steps back. Taking over one shared name would let both remove a dead socket and both win.
 */

export interface Lock {
  /** Other processes of this user connect here to borrow the database. */
  readonly door: Server;
  release(): Promise<void>;
}

const SOCKET_NAME = /^owner-[0-9a-f]+\.sock$/;
/** Longer socket paths are cut short without an error. */
const LONGEST_PATH = 100;
const WINDOWS = process.platform === 'win32';

/** Null when another process holds the folder. */
export async function lockFolder(folder: string): Promise<Lock | null> {
  for (let attempt = 0; attempt < 5; attempt++) {
    const lock = await claim(folder);
    if (lock) return lock;
    await pause(Math.random() * 100);
  }
  return null;
}

async function claim(folder: string): Promise<Lock | null> {
  const name = `owner-${randomBytes(6).toString('hex')}.sock`;
  const door = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    if (door.listenerCount('connection') === 1) socket.destroy();
  });
  try {
    await atAddress(folder, name, (address) => once(door.listen(address).unref(), 'listening'));
  } catch (error) {
    if (hasCode(error, 'EADDRINUSE')) return null;
    throw error;
  }
  const release = async () => {
    door.close();
    await rm(join(folder, name), { force: true });
  };
  if (WINDOWS) return { door, release };
  const rival = await knock(folder, name);
  rival?.destroy();
  // A rival that knocked between our bind and our listen has taken the socket for dead, and removed it.
  if (!rival && existsSync(join(folder, name))) return { door, release };
  await release();
  return null;
}

/** Connects to the process that holds the folder, if one does, and clears away the sockets of dead ones. */
export async function knock(folder: string, ownName?: string): Promise<Socket | null> {
  const names = WINDOWS ? [''] : (await readdir(folder)).filter((name) => SOCKET_NAME.test(name) && name !== ownName);
  for (const name of names) {
    try {
      return await atAddress(folder, name, async (address) => {
        const socket = connect(address);
        await once(socket, 'connect');
        return socket.on('error', () => socket.destroy());
      });
    } catch (error) {
      if (!hasCode(error, 'ECONNREFUSED', 'ECONNRESET', 'ENOENT')) throw error;
      if (!WINDOWS) await rm(join(folder, name), { force: true });
    }
  }
  return null;
}

async function atAddress<T>(folder: string, name: string, use: (address: string) => Promise<T>): Promise<T> {
  if (WINDOWS) {
    // Windows has named pipes instead, and refuses a second listener by itself.
    const digest = createHash('sha256').update(await realpath(folder));
    return use(`\\\\.\\pipe\\papayoo-${digest.digest('hex')}`);
  }
  if (Buffer.byteLength(join(folder, name)) <= LONGEST_PATH) return use(join(folder, name));
  const shortcut = await mkdtemp(join(tmpdir(), 'papayoo-'));
  try {
    await symlink(folder, join(shortcut, 'd'));
    return await use(join(shortcut, 'd', name));
  } finally {
    await rm(shortcut, { recursive: true });
  }
}
