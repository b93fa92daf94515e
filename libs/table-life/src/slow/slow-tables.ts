import { isDeepStrictEqual } from 'node:util';
import type { Accounts, Caller, Transaction } from '@papayoo/accounts';
import {
  type Card,
  deadlineOf,
  type GameState,
  isAttending,
  isRunning,
  isSlow,
  playableCards,
  seatAt,
  seatOf,
  sortCards,
  suitOf,
  waitingFor,
} from '@papayoo/engine';
import { type GameView, seatHeldBy } from '@papayoo/games';
import { badInput, type Rates, Refused } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import type { Presence } from '../presence/presence';
import { TABLE_CHANGED } from '../table-changed';
import { waitOf } from './calls';
import { leftCardsOf, movesOf, turnOf } from './left-cards';
import { createSlowTurns, lockTable, planFor, type SlowParts } from './slow-turns';

/** One player is nudged at most once in this time at one table, whoever nudges. */
export const NUDGE_GAP_HOURS = 6;

/** What only a seat's own player is told. */
export interface SlowSeat {
  readonly playsForcedCards: boolean;
  readonly leftCards: readonly Card[];
  readonly nextCard: Card | null;
  readonly nextCardAt: Date | null;
  readonly moveBy: Date | null;
  readonly lastMoveSeq: number;
  readonly playedAsAsked: readonly number[];
  readonly nudgeFrom: Date | null;
}

type Changes = Partial<Omit<Row.SlowSeat, 'gameId' | 'playerId'>>;
type Change = (playerId: string, changes: Changes) => Promise<void>;

const NO_CHOICES = { playsForced: false, cards: [], cardsTurn: null };

const isUnderWay = (state: GameState): boolean => isSlow(state.setup) && isRunning(state);

function seatAtSlowTable({ latest }: GameView, caller: Caller): number {
  const seat = seatHeldBy(latest, caller);
  if (isUnderWay(latest)) return seat;
  throw new Refused('WRONG_PHASE', 'That is only for a slow table, while its game is being played.');
}

function checkMayLeave(game: GameView, seat: number, cards: readonly Card[], expectedSeq: number | null): void {
  const { latest } = game;
  const place = seatAt(latest, seat);
  const hand = place.hand ?? [];
  const seen = expectedSeq ?? latest.seq;
  if (seen < 1 || seen > latest.seq || turnOf(latest, seat) !== turnSeenAt(game, seen, seat)) {
    throw new Refused('STALE', `Your seat has moved since seq ${seen}. Read the game again.`);
  }
  if (latest.phase !== 'PLAYING') throw new Refused('WRONG_PHASE', 'Wait until the écarts have changed hands.');
  if (!isAttending(place)) throw new Refused('WRONG_PHASE', 'A bot is playing your seat. Take it back first.');
  if (new Set(cards.map(suitOf)).size < cards.length) throw badInput('cards', 'Leave at most one card of each suit.');
  const foreign = cards.find((card) => !hand.includes(card));
  if (foreign) throw new Refused('CARD_NOT_IN_HAND', `You do not hold ${foreign}. Leave cards of your own.`);
  const playable = latest.trick.some((play) => play.seat === seat) ? hand : playableCards(hand, latest.trick);
  if (!cards.some((card) => playable.includes(card))) {
    throw new Refused('MUST_FOLLOW_SUIT', `You must follow suit. Leave one of ${playable.join(' ')}.`);
  }
}

function turnSeenAt(game: GameView, seq: number, seat: number): string | null {
  const state = game.stateAt(seq);
  return isRunning(state) ? turnOf(state, seat) : null;
}

/** The other people whom the table is waiting for, each with the time from which they can be nudged. */
function awaitedBy(state: GameState, seat: number, rows: readonly Row.SlowSeat[]) {
  const others = waitingFor(state).filter((other) => other !== seat && isAttending(seatAt(state, other)));
  return others.map((other) => {
    const playerId = seatAt(state, other).playerId ?? '';
    const last = rows.find((row) => row.playerId === playerId)?.nudgedAt?.getTime() ?? -Infinity;
    return { playerId, from: Math.max(state.turnStartedAt, last + NUDGE_GAP_HOURS * 3_600_000) };
  });
}

interface SlowTableParts extends SlowParts {
  readonly accounts: Pick<Accounts, 'blocks'>;
  readonly presence: Pick<Presence, 'connectedTo'>;
  readonly rates: Rates;
}

/** What the players of a slow table ask for between their turns. None of it is in the game's log. */
export function createSlowTables(parts: SlowTableParts) {
  const { database, games, presence, accounts, rates, now } = parts;
  const { prisma, wakeups } = database;
  const turns = createSlowTurns(parts);

  /** Marks the table as behind in the same commit, so that a change is acted on even if this server dies. */
  async function changing(gameId: string, act: (change: Change, rows: Row.SlowSeat[]) => Promise<void>) {
    await prisma.$transaction(async (tx) => {
      await lockTable(tx, gameId);
      const rows = await tx.slowSeat.findMany({ where: { gameId } });
      const change: Change = async (playerId, update) => {
        const before: Changes = rows.find((row) => row.playerId === playerId) ?? NO_CHOICES;
        if (Object.entries(update).every(([name, value]) => isDeepStrictEqual(Reflect.get(before, name), value)))
          return;
        const create = { gameId, playerId, ...NO_CHOICES, ...update };
        await tx.slowSeat.upsert({ where: { gameId_playerId: { gameId, playerId } }, create, update });
        await tx.slowTable.upsert({ where: { gameId }, create: { gameId, seq: 0 }, update: { seq: 0 } });
      };
      await act(change, rows);
    });
    turns.notice(gameId);
  }

  return {
    turns,

    /** Null unless the viewer has a seat at a slow table that is being played. */
    async seatIn(game: GameView): Promise<SlowSeat | null> {
      const { id: gameId, latest: state } = game;
      const playerId = game.viewer.caller?.id ?? null;
      const seat = seatOf(state, playerId);
      if (seat === null || !isUnderWay(state)) return null;
      const log = games.unfiltered.logBehind(game);
      const rows = await prisma.slowSeat.findMany({ where: { gameId } });
      const own = rows.filter((row) => row.playerId === playerId);
      const plan = planFor({ secret: log.secret, events: log.events, state }, own);
      const { lastInPerson, asAsked } = movesOf(log, state.seq, seat);
      const nudgeTimes = awaitedBy(state, seat, rows).map(({ from }) => from);
      const isCalled = !plan && waitingFor(state).includes(seat) && isAttending(seatAt(state, seat));
      const deadline = isCalled ? deadlineOf(state) : null;
      return {
        playsForcedCards: own[0]?.playsForced ?? false,
        leftCards: leftCardsOf(state, seat, own[0]),
        nextCard: plan?.card ?? null,
        nextCardAt: plan && new Date(plan.at),
        moveBy: deadline === null ? null : new Date(deadline),
        lastMoveSeq: lastInPerson,
        playedAsAsked: asAsked,
        nudgeFrom: nudgeTimes.length > 0 ? new Date(Math.min(...nudgeTimes)) : null,
      };
    },

    /** A card from someone who is seen to be away was played for them. So a slow table does not show who is there. */
    async shownAsConnected({ id, latest, viewer }: GameView): Promise<string[]> {
      const connected = await presence.connectedTo(id);
      return isUnderWay(latest) ? connected.filter((playerId) => playerId === viewer.caller?.id) : connected;
    },

    /** An empty list takes the cards back. */
    async leaveCards(
      caller: Caller,
      game: GameView,
      cards: readonly Card[],
      expectedSeq: number | null,
    ): Promise<void> {
      await rates.take('commands', caller.id);
      const seat = seatAtSlowTable(game, caller);
      if (cards.length > 0) checkMayLeave(game, seat, cards, expectedSeq);
      const cardsTurn = cards.length > 0 ? turnOf(game.latest, seat) : null;
      await changing(game.id, (change) => change(caller.id, { cards: sortCards(cards), cardsTurn }));
    },

    async playForcedCards(caller: Caller, game: GameView, playsForced: boolean): Promise<void> {
      await rates.take('commands', caller.id);
      seatAtSlowTable(game, caller);
      await changing(game.id, (change) => change(caller.id, { playsForced }));
    },

    /** It looks the same to the caller when it calls nobody: because of a block, or because a card is about to be played. */
    async nudge(caller: Caller, game: GameView): Promise<void> {
      await rates.take('commands', caller.id);
      const seat = seatAtSlowTable(game, caller);
      const { id: gameId, latest } = game;
      const blocked = new Set<string>();
      for (const { playerId } of awaitedBy(latest, seat, [])) {
        if (await accounts.blocks.between(caller.id, playerId)) blocked.add(playerId);
      }
      await changing(gameId, async (change, rows) => {
        const awaited = awaitedBy(latest, seat, rows);
        if (awaited.length === 0) throw new Refused('WRONG_PHASE', 'The table is waiting for no other person.');
        const at = Math.max(now(), latest.turnStartedAt);
        const retryAfterMs = Math.min(...awaited.map(({ from }) => from)) - at;
        if (retryAfterMs > 0) {
          const message = `A player can be nudged once in ${NUDGE_GAP_HOURS} hours. Try again later.`;
          throw new Refused('RATE_LIMITED', message, { reason: 'NUDGED_ALREADY', retryAfterMs });
        }
        for (const { playerId } of awaited.filter(({ from }) => from <= at)) {
          await change(playerId, { nudgedAt: new Date(at), nudgedIn: blocked.has(playerId) ? null : waitOf(latest) });
        }
      });
      wakeups.send(TABLE_CHANGED, gameId);
    },

    erase: (tx: Transaction, playerId: string) => tx.slowSeat.deleteMany({ where: { playerId } }),
  };
}
