import { ABANDON_REASONS, BOT_LEVELS, type Command, DECK, type GameState, PROPOSALS } from '@papayoo/engine';
import * as z from 'zod/mini';
import type { Envelope } from './envelope';
import { fail, type Failure } from './failure';
import { OPTIONS } from './logged-setup';
import { DIGEST, ID, isDigest, WHOLE } from './shape';

const CARD = z.enum(DECK);
/** Every seat is read as a field named `seat` or `bySeat`, and then checked against the table. */
const SEAT = z.int().check(z.gte(1));

const FIELDS = {
  OptionsChanged: z.object(OPTIONS),
  PlayerJoined: z.object({ playerId: ID, bot: z.nullable(z.enum(BOT_LEVELS)) }),
  EntropyAdded: z.object({ seat: SEAT, digest: DIGEST }),
  PlayerLeft: z.object({ seat: SEAT, removed: z.boolean() }),
  TableShrunk: z.object({ rounds: WHOLE }),
  CardsPassed: z.object({ seat: SEAT, cards: z.array(CARD) }),
  CardPlayed: z.object({ seat: SEAT, card: CARD }),
  StandInSeated: z.object({ reason: z.enum(['LEFT', 'ABSENT']), seat: SEAT, bySeat: z.nullable(SEAT) }),
  SeatPromised: z.object({ seat: SEAT, playerId: ID }),
  VoteCast: z.object({ seat: SEAT, proposal: z.enum(PROPOSALS), agree: z.boolean() }),
  TablePutAside: z.object({ bySeat: z.nullable(SEAT) }),
  GameAbandoned: z.object({ reason: z.enum(ABANDON_REASONS) }),
  seatAlone: z.object({ seat: SEAT }),
};

/** The digest of the entropy that came with a join, as against that which the player added by a later command. */
function entropyWith(joined: Envelope, next: Envelope | undefined): string | null {
  if (next?.type !== 'EntropyAdded' || next.command !== null || next.at !== joined.at) return null;
  const { seat, digest } = next.data;
  return joined.actor === 'PLAYER' && seat === joined.data['seat'] && isDigest(digest) ? digest : null;
}

/** The command that an event records. It reads only what a caller chose: the rest is for the engine to say. */
export function loggedCommand(state: GameState, event: Envelope, next: Envelope | undefined): Command | Failure {
  const { seq, type, data, actor } = event;
  const wrong = (field: string) => fail('MOVES', seq, 'WRONG_FIELD', { type, field });
  function read<T extends object>(shape: z.ZodMiniType<T>, command: (fields: T) => Command) {
    const parsed = shape.safeParse(data);
    if (!parsed.success) return wrong(String(parsed.error.issues[0]?.path[0]));
    const beyond = ['seat', 'bySeat'].find((name) => Number(Reflect.get(parsed.data, name)) > state.seats.length);
    return beyond ? wrong(beyond) : command(parsed.data);
  }

  switch (type) {
    case 'OptionsChanged':
      return read(FIELDS[type], (options) => ({ type: 'ChangeOptions', options }));
    case 'PlayerJoined':
      return read(FIELDS[type], (it) => ({ type: 'Join', ...it, entropy: entropyWith(event, next) }));
    case 'EntropyAdded':
      return read(FIELDS[type], (it) => ({ type: 'AddEntropy', ...it }));
    case 'PlayerLeft':
      return read(FIELDS[type], ({ seat, removed }) => ({ type: removed ? 'RemovePlayer' : 'Leave', seat }));
    case 'TableShrunk':
      return read(FIELDS[type], (it) => ({ type: 'StartEarly', ...it }));
    case 'EntropyClosed':
      return { type: 'CloseEntropy' };
    case 'CardsPassed':
      if (actor === 'SERVER') return wrong('actor');
      return read(FIELDS[type], (it) => ({ type: 'PassCards', ...it, by: actor }));
    case 'CardPlayed':
      if (actor === 'SERVER') return wrong('actor');
      return read(FIELDS[type], (it) => ({ type: 'PlayCard', ...it, by: actor }));
    case 'StandInSeated':
      return read(FIELDS[type], ({ reason, seat, bySeat }) => {
        if (reason === 'LEFT') return { type: 'Leave', seat };
        return bySeat === null ? { type: 'SeatStandIn', seat } : { type: 'ReplaceAbsent', seat: bySeat, absent: seat };
      });
    case 'SeatReclaimed':
      return read(FIELDS.seatAlone, (it) => ({ type: 'ReclaimSeat', ...it }));
    case 'SeatPromised':
      return read(FIELDS[type], (it) => ({ type: 'PromiseSeat', ...it }));
    case 'PromiseWithdrawn':
      return read(FIELDS.seatAlone, (it) => ({ type: 'WithdrawPromise', ...it }));
    case 'VoteCast':
      return read(FIELDS[type], (it) => ({ type: 'Vote', ...it }));
    case 'TablePutAside':
      return read(FIELDS[type], ({ bySeat }) => ({ type: 'PutAside', seat: bySeat }));
    case 'GameResumed':
      return read(FIELDS.seatAlone, (it) => ({ type: 'Resume', ...it }));
    case 'GamePaused':
      return { type: 'Pause' };
    case 'PauseLifted':
      return { type: 'Unpause' };
    case 'LastRoundAgreed':
      return { type: 'EndAfterRound' };
    case 'ClockRestarted':
      return { type: 'RestartClock' };
    case 'GameAbandoned':
      if (data['reason'] === 'QUIT') return { type: 'Quit' };
      return actor === 'PLAYER' ? { type: 'Cancel' } : read(FIELDS[type], (it) => ({ type: 'Abandon', ...it }));
    default:
      return fail('MOVES', seq, 'UNEXPECTED_EVENT', { found: type, expected: 'command' });
  }
}
