import { visitorsOf } from '@papayoo/testing';
import { connect } from '../graphql-socket';
import { FEED, post } from './table';

export const ENTER = 'mutation ($id: ID!) { enterDealSet(id: $id) { id } }';

export const todayAt = async (url: string): Promise<string> =>
  (await post<{ dailyDeals: { id: string } }>(url, '{ dailyDeals { id } }')).dailyDeals.id;

/** The server's default pause before a bot's card, and before its lead. */
const PAUSE_MS = { follow: 700, lead: 1750 };

interface Fed {
  readonly gameEvents: {
    readonly __typename: string;
    readonly seat?: number;
    readonly hands?: { cards: string[] }[];
    readonly state: { readonly legalCards: string[] };
  };
}

/** From sending a card to being on turn again, and how much of that the bots' pauses explain. */
export interface Wait {
  readonly ms: number;
  readonly pausesMs: number;
}

interface Entrant {
  readonly thinkMs: () => number;
  readonly onMove?: () => void;
  readonly onWait?: (wait: Wait) => void;
}

/** Plays a set of deals at random, so that nearly every position needs a search of its own. Returns how to stop. */
export async function playSet(url: string, id: string, { thinkMs, onMove, onWait }: Entrant): Promise<() => void> {
  const socket = await connect(url, (await visitorsOf(() => url).guest()).token);
  const gameId = (await socket.ask<{ enterDealSet: { id: string } }>(ENTER, { id })).enterDealSet.id;
  let timer: NodeJS.Timeout | undefined;
  let waiting: { since: number; pausesMs: number } | null = null;
  let cardsPlayed = 0;

  function move(name: 'passCards' | 'playCard', input: object): void {
    const text = `mutation ($input: ${name.replace('p', 'P')}Input!) { ${name}(input: $input) { seq } }`;
    timer = setTimeout(() => {
      if (name === 'playCard') waiting = { since: performance.now(), pausesMs: 0 };
      socket.send(text, { input: { gameId, ...input } }, onMove);
    }, thinkMs());
  }

  const shuffled = (cards: string[]) => cards.toSorted(() => Math.random() - 0.5);
  socket.send(FEED, { gameId }, ({ gameEvents: { __typename, seat, hands, state } }: Fed) => {
    if (__typename === 'CardPlayed') {
      if (waiting && seat !== 1) waiting.pausesMs += cardsPlayed % 4 === 0 ? PAUSE_MS.lead : PAUSE_MS.follow;
      cardsPlayed++;
    }
    if (hands?.[0]) {
      waiting = null;
      move('passCards', { cards: shuffled(hands[0].cards).slice(0, 5) });
    } else if (state.legalCards.length > 0) {
      if (waiting) onWait?.({ ms: performance.now() - waiting.since, pausesMs: waiting.pausesMs });
      move('playCard', { card: shuffled(state.legalCards)[0] });
    }
  });
  return () => {
    clearTimeout(timer);
    socket.close();
  };
}
