import { Refused } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import DataLoader from 'dataloader';
import { PLAYER_CHANGED } from './directory';
import { type Player, playerFrom } from './player';
import { type Scope, SCOPES, tokenDigest } from './token';

/** A player who has shown a valid token. */
export interface Caller extends Player {
  readonly commandKey: string;
  readonly suspendedUntil: Date | null;
  /** Only a session may manage the account. SETTING is the admin token from the server's settings. */
  readonly via: 'SESSION' | 'API' | 'SETTING';
  readonly tokenId: string | null;
  /** Without MODERATE, `role` is PLAYER whatever the account's. */
  readonly scopes: readonly Scope[];
  readonly tokenExpiresAt: Date | null;
}

/** The player that the admin token from the settings acts as. */
export const SETTINGS_ADMIN_ID = 'admin';

export const isSuspended = (caller: Pick<Caller, 'suspendedUntil'>, at: number): boolean =>
  caller.suspendedUntil !== null && caller.suspendedUntil.getTime() > at;

const RECHECK_SECONDS = 30;

interface Watch {
  readonly digest: string;
  readonly listeners: Set<() => void>;
  playerId: string | null;
  /** Null while it must be read again. */
  caller: Caller | null;
  /** Counts wake-ups, so that a read overtaken by one is not kept. */
  version: number;
}

/**
 * A token is read from the database each time it is shown, unless a socket is watching it. A watched one is kept in
 * memory, and read again on a wake-up and every half minute.
 */
export function createCallers(
  { prisma, wakeups }: Database,
  adminToken: string | null,
  now: () => number,
  onVisit: readonly ((caller: Caller) => void)[],
) {
  const hasExpired = (expiresAt: Date | null): boolean => expiresAt !== null && expiresAt.getTime() <= now();
  const adminDigest = adminToken === null ? null : tokenDigest(adminToken);
  const watches = new Map<string, Watch>();

  const tokens = new DataLoader<string, Caller | null>(
    async (digests) => {
      const where = { digest: { in: [...new Set(digests)] }, kind: { in: ['SESSION', 'API'] } };
      const found = new Map<string, Caller>();
      for (const { player, ...token } of await prisma.token.findMany({ where, include: { player: true } })) {
        if (player?.erasedAt !== null || hasExpired(token.expiresAt)) continue;
        const { commandKey, suspendedUntil } = player;
        const via = token.kind === 'API' ? 'API' : 'SESSION';
        const scopes = SCOPES.filter((scope) => token.scopes.includes(scope));
        const acting = playerFrom(scopes.includes('MODERATE') ? player : { ...player, role: 'PLAYER' });
        found.set(token.digest, {
          commandKey,
          suspendedUntil,
          via,
          tokenId: token.id,
          scopes,
          tokenExpiresAt: token.expiresAt,
          ...acting,
        });
      }
      return digests.map((digest) => found.get(digest) ?? null);
    },
    { cache: false, maxBatchSize: 500 },
  );

  async function read(digest: string): Promise<Caller | null> {
    if (digest !== adminDigest) return tokens.load(digest);
    const row = await prisma.player.findUniqueOrThrow({ where: { id: SETTINGS_ADMIN_ID } });
    const { commandKey } = row;
    return {
      ...playerFrom(row),
      role: 'ADMIN',
      commandKey,
      suspendedUntil: null,
      via: 'SETTING',
      tokenId: null,
      scopes: SCOPES,
      tokenExpiresAt: null,
    };
  }

  async function refresh(watch: Watch): Promise<Caller | null> {
    const { version } = watch;
    const caller = await read(watch.digest);
    if (version === watch.version) watch.caller = caller;
    // A token that was never valid has not been revoked: its socket stays open and gets UNAUTHENTICATED.
    if (!caller && watch.playerId !== null) for (const listener of [...watch.listeners]) listener();
    watch.playerId = caller?.id ?? null;
    return caller;
  }

  /** While the database is away this fails, and the next wake-up or recheck tries again. */
  const refreshQuietly = (watch: Watch) => void refresh(watch).catch(() => null);

  const stopListening = wakeups.listen(PLAYER_CHANGED, (playerId) => {
    for (const watch of watches.values()) {
      if (playerId !== null && (watch.playerId ?? playerId) !== playerId) continue;
      watch.version++;
      watch.caller = null;
      refreshQuietly(watch);
    }
  });

  // A share of the tokens each second, so that ten thousand sockets never make one long pause.
  let tick = 0;
  const timer = setInterval(() => {
    tick++;
    let index = 0;
    for (const watch of watches.values()) {
      if ((index++ + tick) % RECHECK_SECONDS === 0 || hasExpired(watch.caller?.tokenExpiresAt ?? null))
        refreshQuietly(watch);
    }
  }, 1000).unref();

  return {
    close() {
      clearInterval(timer);
      stopListening();
    },

    async authenticate(token: string): Promise<Caller> {
      const watch = watches.get(token);
      const caller = watch?.caller ?? (await (watch ? refresh(watch) : read(tokenDigest(token))));
      if (caller && !hasExpired(caller.tokenExpiresAt)) {
        for (const tell of onVisit) tell(caller);
        return caller;
      }
      const message = 'That token is not valid, has expired or was revoked. Sign in again, or send no token to watch.';
      throw new Refused('UNAUTHENTICATED', message, { reason: 'INVALID_TOKEN' });
    },

    /** Calls `onRevoked` when the token stops being valid. Returns how to stop watching. */
    watch(token: string, onRevoked: () => void): () => void {
      let watch = watches.get(token);
      if (!watch) {
        watch = { digest: tokenDigest(token), listeners: new Set(), playerId: null, caller: null, version: 0 };
        watches.set(token, watch);
        refreshQuietly(watch);
      }
      const { listeners } = watch;
      listeners.add(onRevoked);
      return () => {
        if (listeners.delete(onRevoked) && listeners.size === 0) watches.delete(token);
      };
    },
  };
}
