import type { Client } from '@papayoo/testing';
import type { Page } from 'playwright-core';

/** Something that reached a browser, and the last seq that the browser had by then. */
export interface Sighting {
  readonly through: 'socket' | 'http' | 'page';
  readonly seq: number;
  readonly cards: readonly string[];
}

export interface Witness {
  readonly sightings: Sighting[];
  /** The seq of each event that came on the socket, in order. */
  readonly fed: number[];
  watch(page: Page): Promise<void>;
}

// prettier-ignore
const LETTERS: Record<string, string> = {
  spades: 'S', pique: 'S', '♠': 'S', hearts: 'H', cœur: 'H', '♥': 'H',
  diamonds: 'D', carreau: 'D', '♦': 'D', clubs: 'C', trèfle: 'C', '♣': 'C', '★': 'P',
};
const NAMED = new RegExp(`(\\d+)(?: of | de )?(${Object.keys(LETTERS).join('|')})`, 'g');

/** Every card that a text names, in the API's notation, in symbols, or in English or French words. */
const cardsIn = (text: string): string[] => [
  ...(text.match(/\b[SHDCP]\d{1,2}\b/g) ?? []),
  ...[...text.matchAll(NAMED)].map(([, rank = '', suit = '']) => `${LETTERS[suit] ?? ''}${rank}`),
  ...[...text.matchAll(/\bPayoo (\d+)/g)].map(([, rank = '']) => `P${rank}`),
];

// Path data and generated class names are left out, since they can spell a card by chance.
const REPORT_EVERY_CHANGE = `new MutationObserver(() => {
  const seq = Number(document.querySelector('[data-seq]')?.dataset.seq ?? 0);
  const html = document.querySelector('main')?.outerHTML ?? '';
  reportPage(seq, document.title + html.replace(/ (d|class|points|style|transform)="[^"]*"/g, ''));
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true })`;

/** Records every WebSocket frame, every API response and every state of the page that one browser gets. */
export function createWitness(): Witness {
  const sightings: Sighting[] = [];
  const fed: number[] = [];
  let latest = 0;

  function received(through: Sighting['through'], text: string) {
    const seqs = [...text.matchAll(/"seq":(\d+)/g)].map(([, seq = '0']) => Number(seq));
    latest = Math.max(latest, ...seqs);
    if (text.includes('"gameEvents"')) fed.push(seqs[0] ?? 0);
    sightings.push({ through, seq: latest, cards: cardsIn(text) });
  }

  return {
    sightings,
    fed,
    async watch(page) {
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => received('socket', String(payload))),
      );
      page.on('response', (response) => {
        // A response cut short by going offline has no body to read.
        if (response.url().endsWith('/graphql'))
          void response.text().then(
            (text) => received('http', text),
            () => undefined,
          );
      });
      await page.exposeFunction('reportPage', (seq: number, html: string) => {
        sightings.push({ through: 'page', seq, cards: cardsIn(html) });
      });
      await page.addInitScript(REPORT_EVERY_CHANGE);
    },
  };
}

interface BySeat {
  readonly seat: number;
  readonly cards: string[];
}

export interface LoggedEvent {
  readonly type: string;
  readonly seq: number;
  readonly actor: string;
  readonly seat?: number;
  readonly card?: string;
  readonly suit?: string;
  readonly hands?: BySeat[];
  readonly received?: BySeat[];
}

export async function logOf(client: Client, id: string): Promise<LoggedEvent[]> {
  const { game } = await client.query<{ game: { events: LoggedEvent[] } }>(
    `query ($id: ID!) { game(id: $id) { events { type: __typename seq actor
      ... on CardsDealt { hands { seat cards } }
      ... on CardsExchanged { received { seat cards } }
      ... on DieRolled { suit }
      ... on CardPlayed { seat card } } } }`,
    { id },
  );
  return game.events;
}

/** The sightings of cards that `seat` could not know at the time, given the open log of a one-round game. */
export function leaksTo(seat: number, sightings: readonly Sighting[], log: readonly LoggedEvent[]): Sighting[] {
  const knownFrom = new Map<string, number>();
  for (const { seq, card, suit, hands, received } of log) {
    const own = (hands ?? received)?.find((each) => each.seat === seat)?.cards ?? [];
    const shown = [...own, ...(card ? [card] : []), ...(suit ? [`${suit.charAt(0)}7`] : [])];
    for (const one of shown) if (!knownFrom.has(one)) knownFrom.set(one, seq);
  }
  return sightings
    .map((sighting) => ({
      ...sighting,
      cards: sighting.cards.filter((card) => (knownFrom.get(card) ?? Infinity) > sighting.seq),
    }))
    .filter(({ cards }) => cards.length > 0);
}
