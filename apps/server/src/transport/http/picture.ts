import express, { type Router } from 'express';
import { bearerToken } from '../operations/pipeline';
import { countIn, languageOf, placeOf, refuse, searchOfRequest, type SharingParts } from './links';

/** Short, so that a name which is erased soon leaves other caches too. */
const KEPT_SECONDS = 300;

/** GET /games/ID/picture.png?step=&seat= */
export function pictures({ sharing, pipeline, peers }: SharingParts): Router {
  return express.Router().get(/^\/games\/([\w-]{2,64})\/picture\.png$/, async (request, response) => {
    response.set('cache-control', 'no-store').set('cross-origin-resource-policy', 'cross-origin');
    const search = searchOfRequest(request);
    const bad = ['step', 'seat'].find((name) => search.get(name) && countIn(search, name) === null);
    if (bad) {
      refuse(response, 400, `${bad} must be a whole number, from 1.`);
      return;
    }

    const { caller, sender } = await pipeline.admit(
      bearerToken(request.headers.authorization),
      peers.senderOf(request),
    );
    const language = (['en', 'fr'] as const).find((each) => each === search.get('lang')) ?? languageOf(request);
    const game = { gameId: request.params[0] ?? '', inviteCode: search.get('invite') };
    const picture = await sharing.pictureOf({ ...game, ...placeOf(search), language, caller, sender });
    if (!picture) {
      refuse(response, 404, 'There is no such game, or it cannot be shown here.');
      return;
    }

    const etag = `"${picture.digest}"`;
    const png = request.get('if-none-match') === etag ? null : await picture.png();
    response
      .vary('accept-language, authorization')
      .set({ etag, 'cache-control': caller ? 'private, no-store' : `public, max-age=${KEPT_SECONDS}` });
    if (png) response.type('png').send(Buffer.from(png));
    else response.status(304).end();
  });
}
