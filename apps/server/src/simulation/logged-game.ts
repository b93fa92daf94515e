/** A row of `game_events`. The fields of `data` are those of docs/events.md, and each type has only some of them. */
export interface EventRow {
  readonly game_id: string;
  readonly seq: number;
  readonly type: string;
  readonly at: string;
  readonly hash: string;
  readonly data: {
    readonly seatCount: number;
    readonly rounds: number;
    readonly visibility: string;
    readonly rated: boolean;
    readonly turnSeconds: number | null;
    readonly seating: { readonly by: string };
    readonly eightSeatDeck: string;
    readonly creator: string | null;
    readonly belongsTo: { readonly kind: string; readonly id: string } | null;
    readonly deals: { readonly from: string; readonly setId?: string };
    readonly seat: number;
    readonly playerId: string;
    readonly bot: string | null;
    readonly dealer: number;
    readonly passOffset: number;
    readonly hands: string[][];
    readonly received: string[][];
    readonly cards: string[];
    readonly card: string;
    readonly pointsBySeat: number[];
    readonly order: number[];
    readonly reason: string;
  };
}

export interface LoggedSeat {
  readonly number: number;
  readonly playerId: string;
  readonly isBot: boolean;
  /** The first round that this player sat for. */
  readonly since: number;
  hand: string[];
  away: boolean;
  /** The latecomer who is to take this bot's seat. */
  promisedTo?: string | undefined;
}

/** The oracle's view of a game. It shares no code with the engine. */
export interface LoggedGame {
  readonly id: string;
  readonly createdAt: string;
  setup: EventRow['data'];
  seq: number;
  status: 'OPEN' | 'RUNNING' | 'FINISHED' | 'ABANDONED';
  abandonedFor: string | null;
  seatCount: number;
  seats: LoggedSeat[];
  /** Each round's hands as dealt, and its points once it is scored, by seat. */
  readonly deals: string[][][];
  readonly scores: number[][];
  /** The seats that have yet to pass. After them it is `turn`'s move. */
  passing: number[];
  turn: number;
  trick: string[];
  paused: boolean;
}

export const newLoggedGame = ({ game_id: id, at: createdAt, data: setup }: EventRow): LoggedGame => ({
  ...{ id, createdAt, setup, seq: 1, status: 'OPEN', abandonedFor: null, seatCount: setup.seatCount, seats: [] },
  ...{ deals: [], scores: [], passing: [], turn: 0, trick: [], paused: false },
});

const bySeat = (a: LoggedSeat, b: LoggedSeat) => a.number - b.number;

export function foldInto(game: LoggedGame, { seq, type, data }: EventRow): void {
  const seat = game.seats.find(({ number }) => number === data.seat);
  const others = game.seats.filter((each) => each !== seat);
  game.seq = seq;
  switch (type) {
    case 'PlayerJoined': {
      const joined = { number: data.seat, playerId: data.playerId, isBot: data.bot !== null, hand: [], away: false };
      game.seats = [...others, { ...joined, since: game.deals.length + 1 }].sort(bySeat);
      break;
    }
    case 'PlayerLeft':
      game.seats = others;
      break;
    case 'OptionsChanged':
    case 'TableShrunk':
      if (type === 'OptionsChanged') game.setup = { ...game.setup, ...data };
      game.seats = game.seats.map((each, index) => ({ ...each, number: index + 1 }));
      game.seatCount = data.seatCount;
      break;
    case 'SeatsDrawn':
      game.seats = game.seats.map((each) => ({ ...each, number: data.order.indexOf(each.number) + 1 })).sort(bySeat);
      break;
    case 'CardsDealt':
      game.deals.push(data.hands);
      for (const each of game.seats) each.hand = data.hands[each.number - 1] ?? [];
      game.passing = data.passOffset === 0 ? [] : game.seats.map(({ number }) => number);
      game.status = 'RUNNING';
      game.turn = data.dealer;
      break;
    case 'CardsPassed':
      if (seat) seat.hand = seat.hand.filter((card) => !data.cards.includes(card));
      game.passing = game.passing.filter((number) => number !== data.seat);
      break;
    case 'CardsExchanged':
      for (const each of game.seats) each.hand = [...each.hand, ...(data.received[each.number - 1] ?? [])];
      break;
    case 'CardPlayed':
      if (seat) seat.hand = seat.hand.filter((card) => card !== data.card);
      game.trick.push(data.card);
      game.turn = (data.seat % game.seatCount) + 1;
      break;
    case 'TrickWon':
      game.trick = [];
      game.turn = data.seat;
      break;
    case 'RoundScored':
      game.scores.push(data.pointsBySeat);
      break;
    case 'StandInSeated':
    case 'SeatReclaimed':
      if (seat) seat.away = type === 'StandInSeated';
      break;
    case 'SeatPromised':
    case 'PromiseWithdrawn':
      if (seat) seat.promisedTo = type === 'SeatPromised' ? data.playerId : undefined;
      break;
    case 'GamePaused':
    case 'GameResumed':
    case 'PauseLifted':
      game.paused = type === 'GamePaused';
      break;
    case 'GameFinished':
      game.status = 'FINISHED';
      break;
    case 'GameAbandoned':
      game.status = 'ABANDONED';
      game.abandonedFor = data.reason;
  }
}

export const isUnfinished = ({ status }: LoggedGame): boolean => status === 'OPEN' || status === 'RUNNING';

export const isSlow = ({ setup }: LoggedGame): boolean => (setup.turnSeconds ?? 0) > 600;

export const attending = ({ seats }: LoggedGame): LoggedSeat[] => seats.filter(({ isBot, away }) => !isBot && !away);

/** Whether it waits weeks or a year for its players, as docs/rules.md says. */
export function isKept(game: LoggedGame): boolean {
  const { rated, seating, visibility } = game.setup;
  const isShared = visibility !== 'PUBLIC' && game.seats.filter(({ isBot }) => !isBot).length > 1;
  const waits = isSlow(game) || (isShared && game.status !== 'OPEN');
  return waits && !rated && seating.by === 'JOINING' && attending(game).length > 0;
}

export const seatIn = ({ seats }: LoggedGame, playerId: string | undefined): LoggedSeat | undefined =>
  seats.find((seat) => seat.playerId === playerId);

export const totalOf = ({ scores }: LoggedGame, seat: number): number =>
  scores.reduce((sum, points) => sum + (points[seat - 1] ?? 0), 0);
