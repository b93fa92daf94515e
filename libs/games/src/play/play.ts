import type { Caller, Player } from '@papayoo/accounts';
import {
  type GameState,
  hasEnded,
  hostOf,
  isAttending,
  isSlow,
  type Options,
  optionsOf,
  rulesOf,
  seatAt,
  seatOf,
  seatPromisedTo,
} from '@papayoo/engine';
import { limitExceeded, LIMITS, type Rates, Refused, type World } from '@papayoo/guard';
import type { Access } from '../access/access';
import { type Action, cardsOf, commandFor, requestOf } from './action';
import type { Circles } from '../access/circles';
import type { Deals } from '../access/deals';
import { beginDraft } from './draft';
import { retryKeyFor, newGameId } from '../log/retry-key';
import type { GameCache } from '../log/game-cache';
import type { Draft, Writer } from '../log/writer';
import { practiceDraft, type PracticeStart } from './practice';
import { statementOf } from './receipt';
import type { Activity } from './activity';
import type { GameLog } from '../log/game-log';
import type { GameView } from '../access/view';

export interface SeatRequest {
  /** Who would sit. */
  readonly caller: Player;
  readonly gameId: string;
  readonly options: Options;
  /** Null for the person who is opening the table. */
  readonly hostId: string | null;
  /** The ids of those who sit there already, bots included. */
  readonly seated: readonly string[];
}

/** Throws a refusal to keep a person from opening or joining a table. Arranged tables do not ask. */
export type SeatRule = (request: SeatRequest) => unknown;

/** Throws a refusal if every free seat is kept for someone other than this player. Null stands for a bot. */
export type CheckRoom = (log: GameLog, playerId: string | null) => Promise<void>;

/** A command that has been committed. `seq` and `hash` are those of the event that records it. */
export interface Acted {
  readonly gameId: string;
  readonly seq: number;
  readonly hash: string;
  readonly statement: () => string;
  /** The game now, as the caller may see it. */
  readonly view: () => Promise<GameView>;
}

export interface PlayParts extends World {
  readonly cache: GameCache;
  readonly writer: Writer;
  readonly access: Access;
  readonly circles: Circles;
  readonly deals: Deals;
  readonly activity: Activity;
  readonly checkRoom: CheckRoom;
  readonly rates: Rates;
  readonly openGamesOf: (playerId: string) => Promise<string[]>;
  readonly limitOpenGames: boolean;
  /** Since when the service has been answering. */
  readonly upSince: () => number;
}

/** Actions that bring a game nearer its end, and so are never refused for the length of its log. */
const ADVANCING = new Set<Action['type']>([
  'PlayCard',
  'PassCards',
  'Resume',
  'Leave',
  'ReplaceAbsent',
  'AddBot',
  'Cancel',
  'Quit',
  'StartEarly',
]);

/** For a command that the server gives where it may apply. A game that is past it, or damaged, is left as it is. */
function unlessRefused(error: unknown): void {
  if (!(error instanceof Refused) || error.code === 'UNAVAILABLE') throw error;
}

export type Play = ReturnType<typeof createPlay>;

/** Players' commands: who is asking, then the command id, then the engine. */
export function createPlay(parts: PlayParts) {
  const { cache, writer, access, circles, deals, activity, rates, now, openGamesOf, limitOpenGames, upSince } = parts;
  const seatRules: SeatRule[] = [];

  async function checkSeatRules(request: SeatRequest): Promise<void> {
    for (const rule of seatRules) await rule(request);
  }

  async function checkRoomFor(caller: Player): Promise<void> {
    if (limitOpenGames && (await openGamesOf(caller.id)).length >= LIMITS.openGames) {
      throw limitExceeded('openGames', 'unfinished games a player', 'Finish or cancel one first.');
    }
  }

  async function checkMaySit(caller: Player, gameId: string, state: GameState): Promise<void> {
    const seated = state.seats.flatMap(({ playerId }) => playerId ?? []);
    await checkSeatRules({ caller, gameId, options: state.setup, hostId: hostOf(state), seated });
    await checkRoomFor(caller);
  }

  /** Stores a new game once for each command id. `request` is what makes a retry the same command. */
  function store(
    caller: Caller,
    commandId: string | null,
    request: unknown,
    draft: (gameId: string) => Draft | Promise<Draft>,
  ) {
    const gameId = newGameId(caller, commandId, parts.random);
    return writer.open(gameId, retryKeyFor(caller, gameId, commandId, request), () => draft(gameId));
  }

  async function admit(caller: Caller): Promise<void> {
    await rates.take('newGames', caller.id);
    await checkRoomFor(caller);
  }

  async function tableDraft(gameId: string, caller: Caller, options: Options): Promise<Draft> {
    const draft = beginDraft(gameId, { ...optionsOf(options), creator: caller.id }, parts);
    await checkSeatRules({ caller, gameId, options, hostId: null, seated: [] });
    draft.run({ type: 'Join', playerId: caller.id, bot: null, entropy: null });
    await admit(caller);
    return draft;
  }

  function noteRefusal(gameId: string, caller: Caller, action: Action, { code, message }: Refused): void {
    const state = cache.held(gameId)?.state;
    if (!state || hasEnded(state) || seatOf(state, caller.id) === null) return;
    const detail = { command: action.type, cards: cardsOf(action).slice(0, 20), code, message };
    activity.note({ gameId, playerId: caller.id, seq: state.seq, kind: 'REFUSED', detail });
  }

  return {
    store,
    tableDraft,
    /** Holds a new game of the caller's to their rate and to their limit of unfinished games. */
    admit,
    checkMaySit,

    addSeatRule: (rule: SeatRule): void => void seatRules.push(rule),

    async create(
      caller: Caller,
      options: Options,
      commandId: string | null,
      circleId: string | null = null,
    ): Promise<GameView> {
      const request = ['Create', optionsOf(options), ...(circleId === null ? [] : [circleId])];
      const log = await store(caller, commandId, request, async (id) => {
        if (circleId !== null) await circles.check(circleId, caller.id);
        const draft = await tableDraft(id, caller, options);
        if (circleId !== null) await circles.addNew(circleId, id, draft);
        return draft;
      });
      if (circleId !== null) circles.announce(circleId);
      return access.requireView(log, { caller, inviteCode: null });
    },

    async practise(caller: Caller, from: GameView, start: PracticeStart, commandId: string | null): Promise<GameView> {
      const request = ['Practise', from.id, start.seq, start.seat, start.level];
      const log = await store(caller, commandId, request, async (gameId) => {
        // Anyone can be given a practice game's link, and it shows the whole deal.
        if (!(await deals.isReleased(from.latest.setup))) {
          throw new Refused('WRONG_PHASE', 'Others have yet to play these deals. Practise them once they have closed.');
        }
        const draft = practiceDraft(gameId, caller.id, from, start, parts);
        await admit(caller);
        return draft;
      });
      return access.requireView(log, { caller, inviteCode: null });
    },

    async act(
      caller: Caller,
      gameId: string,
      action: Action,
      commandId: string | null,
      inviteCode: string | null = null,
    ): Promise<Acted> {
      await rates.take('commands', caller.id);
      try {
        const committed = await writer.execute(
          gameId,
          retryKeyFor(caller, gameId, commandId, requestOf(action)),
          async (log) => {
            if (seatOf(log.state, caller.id) === null) {
              // A moderator's claim opens a private game to their eyes, and gives them no seat at it.
              const viewer = { caller: { ...caller, role: 'PLAYER' as const }, inviteCode };
              // The engine tells someone who was removed why they cannot join, though they may no longer watch.
              if (action.type !== 'Join' || !log.state.removed.includes(caller.id))
                await access.requireView(log, viewer);
              if (action.type === 'Join' && log.state.phase === 'LOBBY') {
                await checkMaySit(caller, gameId, log.state);
                await parts.checkRoom(log, caller.id);
              }
            }
            if (log.state.seq >= LIMITS.eventsInGame && !ADVANCING.has(action.type)) {
              throw limitExceeded('eventsInGame', 'events a game', 'Play on, or leave the game.');
            }
            const command = commandFor(log.state, caller, action);
            if (command.type === 'ChangeOptions' && log.state.phase === 'LOBBY') {
              // Only the host is asked, since the engine keeps what the guests were let in under.
              await checkSeatRules({ caller, gameId, options: command.options, hostId: null, seated: [] });
            }
            if (action.type === 'AddBot') await parts.checkRoom(log, null);
            const { setup } = log.state;
            if (command.type === 'ReplaceAbsent' && !isSlow(setup) && now() < upSince() + rulesOf(setup).absenceMs) {
              throw new Refused('WRONG_PHASE', 'The service has only just come back. Give them two minutes to return.');
            }
            return command;
          },
        );
        return {
          gameId,
          seq: committed.entry.event.seq,
          hash: committed.entry.hash,
          statement: () => statementOf(committed, caller.id),
          view: () => access.requireView(committed.log, { caller, inviteCode }),
        };
      } catch (error) {
        if (error instanceof Refused) noteRefusal(gameId, caller, action, error);
        throw error;
      }
    },

    /** Does nothing unless a seat is promised to this player. The caller has checked the right to do this. */
    async withdrawPromise(gameId: string, playerId: string): Promise<void> {
      await writer
        .execute(gameId, null, ({ state }) => {
          const seat = hasEnded(state) ? null : seatPromisedTo(state, playerId);
          if (!seat) throw new Refused('STALE', 'No seat is promised.');
          return { type: 'WithdrawPromise', seat: seat.number };
        })
        .catch(unlessRefused);
    },

    /** Frees a player's lobby seats and leaves the others to bots, as when the account is erased or suspended. */
    async vacateSeats(playerId: string): Promise<void> {
      for (const gameId of await openGamesOf(playerId)) {
        await writer
          .execute(gameId, null, ({ state }) => {
            const seat = seatOf(state, playerId);
            if (seat === null || !isAttending(seatAt(state, seat))) throw new Refused('STALE', 'Already gone.');
            return { type: 'Leave', seat };
          })
          .catch(unlessRefused);
      }
    },
  };
}
