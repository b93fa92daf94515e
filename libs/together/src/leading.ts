import type { Caller, Transaction } from '@papayoo/accounts';
import type { GameView } from '@papayoo/games';
import { badInput, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import { type Base, isOwnGame, lockGame } from './base';
import type { Following } from './following';
import { isOpenToTalk } from './openness';
import { checkPosition, isLed, noSuchReplay, notTheLeader, type Position, REPLAY_CHANGED } from './shared-replay';
import type { SharedReplay } from './shared-replay';

function checkShareable({ latest }: GameView): void {
  if (latest.round > 0 && isOpenToTalk(latest)) return;
  const message =
    'A game can be gone through together once it is dealt. One that is rated, arranged or on shared deals must have ended.';
  throw new Refused('WRONG_PHASE', message, { reason: 'NOT_SHAREABLE_YET' });
}

const isAt = (replay: SharedReplay, to: Position): boolean =>
  (['step', 'seat', 'pointedCard', 'pointedSeat'] as const).every((part) => replay[part] === to[part]);

/** The commands of a shared replay. Each states how things should be, so sending it again changes nothing. */
export function createLeading({ database, accounts, rates, now, random }: Base, following: Following) {
  const { prisma, wakeups } = database;
  const keyOf = ({ gameId, id }: SharedReplay) => ({ gameId_id: { gameId, id } });

  async function open(db: Transaction, gameId: string, id: string): Promise<SharedReplay> {
    const replay = await following.readIn(db, gameId, id);
    if (!replay) throw noSuchReplay();
    return replay;
  }

  /** `change` returns the id of the replay that it has changed. */
  async function changePeople(gameId: string, change: (tx: Transaction) => Promise<string>): Promise<SharedReplay> {
    const replay = await prisma.$transaction(async (tx) => {
      await lockGame(tx, gameId);
      return open(tx, gameId, await change(tx));
    });
    following.announcePeople(gameId, replay.id);
    return replay;
  }

  async function admit(tx: Transaction, { gameId, id: replayId, presentIds }: SharedReplay, playerId: string) {
    if (presentIds.includes(playerId)) return;
    if (presentIds.length >= LIMITS.peopleInReplay)
      throw limitExceeded('peopleInReplay', 'people in a shared replay', 'You can still follow it, without its chat.');
    const [member, at] = [{ gameId, replayId, playerId }, new Date(now())];
    const where = { gameId_replayId_playerId: member };
    await tx.sharedReplayMember.upsert({
      where,
      create: { ...member, joinedAt: at, seenAt: at },
      update: { seenAt: at },
    });
  }

  /** As at a table, only a block by whoever is in charge keeps someone out. */
  async function checkWelcome(replay: SharedReplay | null, playerId: string): Promise<void> {
    if (!replay?.leaderId || replay.presentIds.includes(playerId)) return;
    if (!(await accounts.blocks.madeBy(replay.leaderId)).includes(playerId)) return;
    throw new Refused('FORBIDDEN', 'You cannot join this shared replay.', { reason: 'NOT_WELCOME' });
  }

  /** The pointer goes with its leader, or the next one would be said to point. */
  const setLeader = (tx: Transaction, replay: SharedReplay, leaderId: string | null) =>
    tx.sharedReplay.update({ where: keyOf(replay), data: { leaderId, pointedCard: null, pointedSeat: null } });

  async function leaveIn(tx: Transaction, replay: SharedReplay, playerId: string): Promise<string> {
    const { gameId, id: replayId, leaderId, presentIds } = replay;
    const where = { gameId, replayId, playerId, seenAt: { not: null } };
    await tx.sharedReplayMember.updateMany({ where, data: { seenAt: null } });
    if (leaderId === playerId) await setLeader(tx, replay, presentIds.find((other) => other !== playerId) ?? null);
    return replayId;
  }

  const leave = (gameId: string, id: string, playerId: string) =>
    changePeople(gameId, async (tx) => leaveIn(tx, await open(tx, gameId, id), playerId));

  return {
    leave,

    /** While the table's, or the caller's own, is under way, it joins that one. So two who press at once end up together. */
    async start(view: GameView, caller: Caller, asked: Position): Promise<SharedReplay> {
      checkShareable(view);
      const position = checkPosition(view, asked);
      const [gameId, hostId] = [view.id, isOwnGame(view) ? null : caller.id];
      await checkWelcome(await following.underWay(prisma, gameId, hostId), caller.id);
      await rates.take('newReplays', caller.id);
      return changePeople(gameId, async (tx) => {
        let replay = await following.underWay(tx, gameId, hostId);
        if (!replay) {
          const data = { gameId, id: random.id(), hostId, ...position, version: 1, at: new Date(now()) };
          replay = await open(tx, gameId, (await tx.sharedReplay.create({ data })).id);
        }
        await admit(tx, replay, caller.id);
        if (!isLed(replay)) await setLeader(tx, replay, caller.id);
        return replay.id;
      });
    },

    async join(view: GameView, caller: Caller, id: string): Promise<SharedReplay> {
      await checkWelcome(await open(prisma, view.id, id), caller.id);
      await rates.take('replayMoves', caller.id);
      return changePeople(view.id, async (tx) => {
        await admit(tx, await open(tx, view.id, id), caller.id);
        return id;
      });
    },

    async move(view: GameView, caller: Caller, id: string, asked: Position): Promise<SharedReplay> {
      const position = checkPosition(view, asked);
      await rates.take('replayMoves', caller.id);
      const replay = await open(prisma, view.id, id);
      if (replay.leaderId !== caller.id) throw notTheLeader();
      if (isAt(replay, position)) return replay;
      const [moved] = await prisma.sharedReplay.updateManyAndReturn({
        where: { gameId: view.id, id, leaderId: caller.id },
        data: { ...position, version: { increment: 1 }, at: new Date(now()) },
      });
      if (!moved) throw notTheLeader();
      wakeups.send(REPLAY_CHANGED, id);
      return { ...replay, ...position, version: moved.version };
    },

    /** The leader hands over. Once the leader has gone, any member who is there may choose the next. */
    async passLead(view: GameView, caller: Caller, id: string, playerId: string): Promise<SharedReplay> {
      await rates.take('replayMoves', caller.id);
      return changePeople(view.id, async (tx) => {
        const replay = await open(tx, view.id, id);
        const { leaderId, presentIds } = replay;
        if (leaderId === playerId) return id;
        if (leaderId !== caller.id && (isLed(replay) || !presentIds.includes(caller.id))) throw notTheLeader();
        if (!presentIds.includes(playerId))
          throw badInput('playerId', 'That person is not in this shared replay now.', { reason: 'NOT_IN_REPLAY' });
        await setLeader(tx, replay, playerId);
        return id;
      });
    },

    /** For someone who is suspended. The lead passes on. */
    async leaveAll(playerId: string): Promise<void> {
      const rows = await prisma.sharedReplayMember.findMany({ where: { playerId, seenAt: { not: null } } });
      for (const { gameId, replayId } of rows) await leave(gameId, replayId, playerId);
    },
  };
}
