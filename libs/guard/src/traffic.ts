import { Refused } from './refusal';
import { type Counted, countersOf } from './sender';

/** Limits on what one request may be, the same over HTTP and WebSocket. */
export const REQUEST_LIMITS = {
  requestBytes: 1_048_576,
  queryLength: 100_000,
  queryTokens: 4000,
  depth: 20,
  aliases: 50,
  directives: 100,
  selections: 5000,
  /** Validation compares every two fields of one name. */
  repeats: 250,
  variableValues: 10_000,
  cost: 750_000,
  /** A subscription is kept in memory and run again for each event, so it must be smaller than a query. */
  subscriptionBytes: 16_384,
  subscriptionCost: 20_000,
} as const;

/** Limits on what is open at once, on each server. */
export const OPEN_LIMITS = {
  requestsByAddress: 500,
  requestBytesByAddress: 8_388_608,
  socketsByAddress: 500,
  socketsByPlayer: 50,
  subscriptionsBySocket: 100,
  subscriptionsByPlayer: 500,
  subscriptionsByAddress: 5000,
  subscriptionTextByAddress: 262_144,
  unreadBytes: 33_554_432,
} as const;

const TRAFFIC_LIMITS = { ...REQUEST_LIMITS, ...OPEN_LIMITS };

export type TrafficLimit = keyof typeof TRAFFIC_LIMITS;

const ADVICE: Record<TrafficLimit, readonly [what: string, remedy: string]> = {
  requestBytes: ['bytes in a body or a frame', 'Send less.'],
  queryLength: ['characters in a query', 'Send long values as variables.'],
  queryTokens: ['tokens in a query', 'Split the query.'],
  depth: ['levels of nesting', 'Split the query.'],
  aliases: ['aliases', 'Split the query.'],
  directives: ['directives', 'Split the query.'],
  selections: ['selections once fragments are spread', 'Split the query.'],
  repeats: ['uses of one field name in a query', 'Use a fragment.'],
  variableValues: ['values in the variables', 'Send fewer.'],
  cost: ['in cost', 'Lower `first`, or ask for `state` on fewer events.'],
  subscriptionBytes: ['bytes in a subscription', 'Select fewer fields.'],
  subscriptionCost: ['in cost for each result of a subscription', 'Read long lists with a query.'],
  requestsByAddress: ['requests at once from one address', 'Wait for the answers.'],
  requestBytesByAddress: ['bytes of requests at once', 'Wait for the answers.'],
  socketsByAddress: ['sockets from one address', 'Close some.'],
  socketsByPlayer: ['sockets for one player', 'Close some.'],
  subscriptionsBySocket: ['subscriptions on one socket', 'End some.'],
  subscriptionsByPlayer: ['subscriptions for one player', 'End some.'],
  subscriptionsByAddress: ['subscriptions from one address', 'End some.'],
  subscriptionTextByAddress: ['characters of different subscriptions from one address', 'Use variables.'],
  unreadBytes: ['bytes waiting for all slow readers together', 'Read what you ask for.'],
};

export function overLimit(limit: TrafficLimit, found?: number): Refused {
  const max = TRAFFIC_LIMITS[limit];
  const [what, remedy] = ADVICE[limit];
  const actual = found === undefined ? '' : `, and this is ${found}`;
  return new Refused('LIMIT_EXCEEDED', `The limit is ${max} ${what} (${limit})${actual}. ${remedy}`, { limit, max });
}

export interface Tally {
  /** Counts `amount` or refuses. Returns how to give it back, which is safe to call twice. */
  hold(limit: keyof typeof OPEN_LIMITS, by: Counted, amount?: number): () => void;
}

export const NO_TALLY: Tally = { hold: () => () => undefined };

export function createTally(): Tally {
  const held = new Map<string, number>();
  return {
    hold(limit, by, amount = 1) {
      const counters = countersOf(by).map(([key, room]) => ({ name: `${limit} ${key}`, room }));
      if (counters.some(({ name, room }) => (held.get(name) ?? 0) + amount > OPEN_LIMITS[limit] * room)) {
        throw overLimit(limit);
      }
      const add = (change: number) => {
        for (const { name } of counters) {
          const total = (held.get(name) ?? 0) + change;
          if (total > 0) held.set(name, total);
          else held.delete(name);
        }
      };
      add(amount);
      let owed = amount;
      return () => {
        add(-owed);
        owed = 0;
      };
    },
  };
}
