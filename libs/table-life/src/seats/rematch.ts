import type { Caller } from '@papayoo/accounts';
import { type BotLevel, type GameState, hasEnded, isPerson, type Options, optionsOf, seatOf } from '@papayoo/engine';
import { type GameLog, type Games, type GameView, seatHeldBy } from '@papayoo/games';
import { type Random, Refused } from '@papayoo/guard';
import { type Database, unlessDamaged } from '@papayoo/store';
import type { News } from '../news/news';
import { TABLE_CHANGED } from '../table-changed';

export interface Rematch {
  readonly gameId: string;
  readonly isPrivate: boolean;
  readonly bots: readonly BotLevel[];
  /** Those of `bots` that have no seat at the new table yet, as far as there is room. */
  readonly missingBots: readonly BotLevel[];
}

export interface RematchOffer {
  /** The game that has ended. */
  readonly gameId: string;
  readonly nextGameId: string;
  readonly hostId: string;
}

const MOST_OFFERS = 20;

/** Someone who sat down and left again has given their answer. */
const isOpenTo = ({ state, events }: GameLog, playerId: string): boolean =>
  state.phase === 'LOBBY' &&
  state.seats.some((seat) => seat.playerId === null) &&
  !events.some((event) => event.type === 'PlayerJoined' && event.playerId === playerId);

const botsOf = ({ seats }: GameState): BotLevel[] => seats.flatMap((seat) => seat.bot ?? []);

function missingBots(last: GameState, next: GameState): BotLevel[] {
  const missing = botsOf(last);
  for (const level of botsOf(next)) missing.splice(Math.max(missing.indexOf(level), 0), 1);
  return next.phase === 'LOBBY' ? missing.slice(0, next.seats.filter(({ playerId }) => playerId === null).length) : [];
}

function optionsAfter(from: GameView): Options {
  const { setup, seats } = from.latest;
  // Its seats are for the same people, so strangers are not shown it in the lobby.
  const friends = setup.visibility === 'PUBLIC' && seats.filter(isPerson).length > 1;
  // As dealt, since the players may have agreed to end that game early.
  const dealt = from.events().find(({ type }) => type === 'CardsDealt')?.seq ?? from.seq;
  return optionsOf({ ...from.stateAt(dealt).setup, visibility: friends ? 'UNLISTED' : setup.visibility });
}

export function createRematches({ prisma, wakeups }: Database, games: Games, news: News, random: Random) {
  const offeredId = async (gameId: string) =>
    (await prisma.rematch.findUnique({ where: { gameId } }))?.nextGameId ?? null;

  const isStored = async (id: string) => (await prisma.game.count({ where: { id } })) > 0;

  async function nextTable(caller: Caller, from: GameView): Promise<GameLog> {
    const gameId = from.id;
    const offered = await offeredId(gameId);
    // Asked once, and before the log is read: a table that is stored between the two must not pass for a damaged one.
    const stored = offered !== null && (await isStored(offered));
    const known = stored ? await unlessDamaged(games.logOf(offered)) : null;
    if (known && !hasEnded(known.state)) return known;

    // The draft checks the caller's limits, so a refusal leaves no offer behind.
    const nextGameId = offered === null || stored ? random.id() : offered;
    const draft = await games.tableDraft(nextGameId, caller, optionsAfter(from));
    const { count } = await (offered === null
      ? prisma.rematch.createMany({ data: [{ gameId, nextGameId }], skipDuplicates: true })
      : prisma.rematch.updateMany({ where: { gameId, nextGameId: offered }, data: { nextGameId } }));
    if (count === 0) return nextTable(caller, from);
    const circleId = await games.circles.sharedWith(gameId, caller.id);
    if (circleId !== null) await games.circles.addNew(circleId, nextGameId, draft);
    const next = await games.unfiltered.store(nextGameId, null, () => draft);
    if (circleId !== null) games.circles.announce(circleId);
    for (const { playerId } of from.latest.seats.filter(isPerson)) {
      if (playerId && playerId !== caller.id) news.tell(playerId, { kind: 'REMATCH_OFFERED', gameId });
    }
    return next;
  }

  return {
    /** Everyone who asks gets the same new table: the first to ask hosts it, and the others then join it. */
    async open(caller: Caller, from: GameView): Promise<Rematch> {
      const { latest } = from;
      seatHeldBy(latest, caller);
      if (!hasEnded(latest)) throw new Refused('WRONG_PHASE', 'This game is not over. Finish it first.');

      const { id: gameId, state: next } = await nextTable(caller, from);
      const isPrivate = next.setup.visibility === 'PRIVATE';
      // Asking leads to the new table's invite code, which its host may have renewed to keep someone out.
      const shutOut = next.phase !== 'LOBBY' || next.removed.includes(caller.id);
      if (shutOut && isPrivate && seatOf(next, caller.id) === null) {
        throw new Refused('FORBIDDEN', 'The rematch is private, and goes ahead without you. Open a table of your own.');
      }
      wakeups.send(TABLE_CHANGED, from.id);
      return { gameId, isPrivate, bots: botsOf(latest), missingBots: missingBots(latest, next) };
    },

    /** The rematches of this player's games that still have a seat for them, newest first. */
    async offersTo(playerId: string): Promise<RematchOffer[]> {
      const rows = await prisma.$queryRaw<{ gameId: string; nextGameId: string }[]>`
        SELECT rematches.game_id AS "gameId", next_game_id AS "nextGameId"
        FROM games
        JOIN rematches ON next_game_id = games.id
        JOIN game_seats ON game_seats.game_id = rematches.game_id AND player_id = ${playerId}
        WHERE games.status = 'OPEN'
        ORDER BY games.created_at DESC, games.id LIMIT ${MOST_OFFERS}`;
      const offers: RematchOffer[] = [];
      for (const row of rows) {
        const log = await unlessDamaged(games.logOf(row.nextGameId));
        const hostId = log && isOpenTo(log, playerId) ? log.state.host : null;
        if (hostId !== null) offers.push({ ...row, hostId });
      }
      return offers;
    },

    /** An offer whose table was never stored, as after a crash, is none. */
    async isOffered(gameId: string): Promise<boolean> {
      const id = await offeredId(gameId);
      return id !== null && isStored(id);
    },
  };
}
