import { timingSafeEqual } from 'node:crypto';
import type { Random } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import { TABLE_CHANGED } from '../table-changed';

export type InviteCodes = ReturnType<typeof createInviteCodes>;

/** The codes that open private games. They are read each time, so that revoking one takes effect on every server. */
export function createInviteCodes({ prisma, wakeups }: Database, random: Random) {
  const find = (gameId: string) => prisma.gameInvite.findUnique({ where: { gameId } });

  return {
    async admits(gameId: string, offered: string | null): Promise<boolean> {
      if (offered === null) return false;
      const [code, given] = [Buffer.from((await find(gameId))?.code ?? ''), Buffer.from(offered)];
      return code.length > 0 && code.length === given.length && timingSafeEqual(code, given);
    },

    /** Made when first asked for. Null once revoked. */
    async codeOf(gameId: string): Promise<string | null> {
      const invite = await find(gameId);
      if (invite) return invite.code;
      await prisma.gameInvite.createMany({ data: [{ gameId, code: random.id() }], skipDuplicates: true });
      return (await find(gameId))?.code ?? null;
    },

    async replace(gameId: string, renew: boolean): Promise<string | null> {
      const code = renew ? random.id() : null;
      await prisma.gameInvite.upsert({ where: { gameId }, create: { gameId, code }, update: { code } });
      wakeups.send(TABLE_CHANGED, gameId);
      return code;
    },
  };
}
