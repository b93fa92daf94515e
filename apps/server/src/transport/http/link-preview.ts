import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import compression from 'compression';
import escapeHtml from 'escape-html';
import express, { type Request, type Router } from 'express';
import type { LinkPreview } from '../../sharing/previews';
import { pagePolicy } from './headers';
import { languageOf, originOf, placeOf, searchOfRequest, type SharingParts } from './links';

const GENERAL_TAGS = /<meta (?:name="(?:description|twitter:\w+)"|property="og:\w+")[^>]*>/g;

/** With no `url`, the page is one of which a visitor may know nothing, and says the same whatever its id. */
function tagsFor(preview: LinkPreview, origin: string, url: string | null): string {
  const { title, description, picture = '/pictures/table.png', embeds } = preview;
  const tags = [
    ['name', 'description', description],
    ['name', 'twitter:card', 'summary_large_image'],
    ['property', 'og:site_name', 'Papayoo'],
    ['property', 'og:type', 'website'],
    ['property', 'og:title', title],
    ['property', 'og:description', description],
    ['property', 'og:image', origin + picture],
    ['property', 'og:url', url],
  ] as const;
  const oembed =
    url !== null && embeds && `${origin}/oembed?${new URLSearchParams({ url, format: 'json' }).toString()}`;
  return [
    ...tags.map(([by, name, content]) => content && `<meta ${by}="${name}" content="${escapeHtml(content)}"/>`),
    oembed ? `<link rel="alternate" type="application/json+oembed" href="${escapeHtml(oembed)}"/>` : '',
  ].join('');
}

/** Chat apps run no script, so a page with an id says in its head what it is. The rest is the exported page, unchanged. */
export function linkPreviews(parts: SharingParts): Router {
  const { webDir, peers, pipeline, sharing } = parts;
  /** A preview is a visitor's read like any other. Past their rate, the page goes without one. */
  const isWithinRate = (request: Request) => pipeline.admit(null, peers.senderOf(request)).then(Boolean, () => false);

  // Only the paths that the export's placeholders stand for. The service worker takes those files by their own names.
  return express.Router().get(/^\/([a-z-]+)\/([\w-]{2,64})\/?$/, compression(), async (request, response, next) => {
    const { 0: route = '', 1: id = '' } = request.params;
    const file = join(webDir, route, '_', 'index.html');
    const found = await stat(file).catch(() => null);
    const asked = { id, language: languageOf(request), ...placeOf(searchOfRequest(request)) };
    const preview = found && (await isWithinRate(request)) && (await sharing.describe(route, asked));
    if (!found || !preview) {
      next();
      return;
    }
    const origin = originOf(parts, request);
    const tags = tagsFor(preview, origin, preview.isKnown ? `${origin}/${route}/${id}/${preview.search ?? ''}` : null);
    const page = await readFile(file, 'utf8');
    response
      .vary('accept-language')
      .set('cache-control', 'no-cache')
      .set('content-security-policy', pagePolicy(file, found.mtimeMs, peers.hostOf(request)))
      .send(page.replace(GENERAL_TAGS, '').replace('</head>', () => `${tags}</head>`));
  });
}
