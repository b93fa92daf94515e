import { hash } from 'node:crypto';
import type { Caller } from '@papayoo/accounts';
import { seatSight, viewState } from '@papayoo/engine';
import type { GameView } from '@papayoo/games';
import { Refused, type Sender } from '@papayoo/guard';
import { drawMoment } from '@papayoo/picture';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import type { Core } from '../capability';
import { type Language, type Place, placeIn, viewFromOutside } from './outside';

const CACHED_BYTES = 16 * 2 ** 20;
/** About three seconds of work. */
const MOST_WAITING = 30;
const IDLE_MS = 60_000;

export interface PictureAsked extends Place {
  readonly gameId: string;
  readonly language: Language;
  readonly sender: Sender;
  /** Someone who is signed in can draw a game that visitors do not see. Only then does a code count. */
  readonly caller: Caller | null;
  readonly inviteCode: string | null;
}

export interface Picture {
  /** Equal for equal pictures, on every server. */
  readonly digest: string;
  png(): Promise<Uint8Array>;
}

/** A picture is made to be passed on. So whoever asks for it, it holds only the cards that every viewer of the game may see. */
async function svgOf({ accounts }: Core, view: GameView, asked: PictureAsked): Promise<string> {
  const { step, seat } = placeIn(view, asked);
  const state = viewState(view.stateAt(step, seat), seatSight(view.latest, null));
  const names = state.seats.map(async ({ playerId }) => {
    const player = playerId === null ? null : await accounts.player(playerId);
    return player && !player.isErased ? player.name : '';
  });
  const near = seat !== null && seat <= state.seats.length ? seat : null;
  return drawMoment({ view: state, names: await Promise.all(names), seat: near, language: asked.language });
}

/**
 * Pictures of moments. Access and the drawing are worked out for every request, and only the costly step, from SVG to
 * PNG, is cached, by the SVG's digest. So nothing stale is ever served after an erasure, a take-down or a change of name.
 */
export function createPictures(core: Core) {
  const drawn = new LRUCache<string, Uint8Array>({ maxSize: CACHED_BYTES, sizeCalculation: ({ length }) => length });
  const drawing = new Map<string, Promise<Uint8Array>>();
  // One thread, which starts when there is work, so that drawing never holds up a move.
  let thread: Piscina<string, Uint8Array> | undefined;

  async function render(digest: string, svg: string): Promise<Uint8Array> {
    const filename = new URL('./picture-worker.js', import.meta.url).href;
    thread ??= new Piscina({ filename, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS, execArgv: [] });
    try {
      const png = await thread.run(svg);
      drawn.set(digest, png);
      return png;
    } finally {
      drawing.delete(digest);
    }
  }

  async function pngOf(digest: string, svg: string, sender: Sender): Promise<Uint8Array> {
    const known = () => drawn.get(digest) ?? drawing.get(digest);
    if (!known()) await core.rates.take('pictures', sender);
    const found = known();
    if (found) return found;
    if (drawing.size >= MOST_WAITING) throw new Refused('UNAVAILABLE', 'Too many pictures are being drawn. Ask again.');
    const png = render(digest, svg);
    drawing.set(digest, png);
    return png;
  }

  return {
    /** Null if the caller may not see the game, or others can still play its deals. */
    async pictureOf(asked: PictureAsked): Promise<Picture | null> {
      const { gameId, caller, inviteCode, sender } = asked;
      const view = await (caller ? core.games.find(gameId, { caller, inviteCode }) : viewFromOutside(core, gameId));
      if (!view || !(await core.games.deals.isReleased(view.latest.setup))) return null;
      const svg = await svgOf(core, view, asked);
      const digest = hash('sha256', svg, 'base64url');
      return { digest, png: () => pngOf(digest, svg, sender) };
    },

    close: () => thread?.destroy(),
  };
}
