import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import compression from 'compression';
import escapeHtml from 'escape-html';
import express, { type Request, type Router } from 'express';
import { type Place, searchOf } from '../../sharing/outside';
import { embedPolicy } from './headers';
import { countIn, languageOf, originOf, placeOf, refuse, searchOfRequest, type SharingParts } from './links';

const FRAME = { width: 600, height: 640 };
const GAME_PATH = /^(?:\/embed)?\/games\/([\w-]{2,64})\/?$/;

/** The game and the place that a link of this server points to. The link is only read, and never fetched. */
function gameIn(parts: SharingParts, request: Request, link: string): (Place & { id: string }) | null {
  const url = URL.parse(link);
  const isOurs = [URL.parse(originOf(parts, request))?.host, parts.peers.hostOf(request)].includes(url?.host);
  const id = url && isOurs ? GAME_PATH.exec(url.pathname)?.[1] : undefined;
  return url && id !== undefined ? { id, ...placeOf(url.searchParams) } : null;
}

/** The viewer that other sites may frame, and the oEmbed endpoint that tells them how. Neither ever reads a token. */
export function embeds(parts: SharingParts): Router {
  const { sharing, pipeline, peers, webDir } = parts;
  const router = express.Router();

  // The viewer's origin is opaque, so its own script and styles are another origin's to it.
  router.use('/embed', (_request, response, next) => {
    response.set('cross-origin-resource-policy', 'cross-origin');
    next();
  });

  router.get(/^\/embed\/games\/([\w-]{2,64})\/?$/, compression(), async (request, response, next) => {
    const page = await readFile(join(webDir, 'embed', 'index.html'), 'utf8').catch(() => null);
    if (page === null) {
      next();
      return;
    }
    const game = await sharing.embeddedGame(request.params[0] ?? '', peers.senderOf(request));
    const data = `<script id="game" type="application/json">${JSON.stringify(game).replaceAll('<', '\\u003c')}</script>`;
    response.removeHeader('x-frame-options');
    response
      .status(game ? 200 : 404)
      .set({ 'cache-control': 'no-cache', 'content-security-policy': embedPolicy(peers.hostOf(request)) })
      .send(page.replace('</head>', () => `${data}</head>`));
  });

  router.get('/oembed', async (request, response) => {
    response.vary('accept-language').set('cache-control', 'no-cache');
    const search = searchOfRequest(request);
    if ((search.get('format') ?? 'json') !== 'json') {
      refuse(response, 501, 'The only format is json.');
      return;
    }
    if (!search.get('url')) {
      refuse(response, 400, "url is missing. Send the address of a game's page.");
      return;
    }
    await pipeline.admit(null, peers.senderOf(request));
    const game = gameIn(parts, request, search.get('url') ?? '');
    const preview = game && (await sharing.describe('games', { ...game, language: languageOf(request) }));
    if (!game || !preview?.embeds) {
      refuse(response, 404, 'That is no game of this server that a visitor may replay.');
      return;
    }

    const origin = originOf(parts, request);
    const width = Math.min(FRAME.width, countIn(search, 'maxwidth') ?? Infinity);
    const height = Math.min(FRAME.height, countIn(search, 'maxheight') ?? Infinity);
    const source = escapeHtml(`${origin}/embed/games/${game.id}${searchOf({ step: game.step, seat: game.seat })}`);
    const size = `width="${width}" height="${height}" style="max-width:100%;border:0"`;
    const html = `<iframe src="${source}" title="${escapeHtml(preview.title)}" ${size} loading="lazy"></iframe>`;
    const provider = { provider_name: 'Papayoo', provider_url: `${origin}/` };
    response.json({ version: '1.0', type: 'rich', title: preview.title, ...provider, width, height, html });
  });

  return router;
}
