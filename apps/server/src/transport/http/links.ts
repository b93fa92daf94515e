import type { Request, Response } from 'express';
import type { Language, Place } from '../../sharing/outside';
import type { Sharing } from '../../sharing/sharing';
import type { Pipeline } from '../operations/pipeline';
import type { Peers } from './peer';

/** What the routes for other sites and chat apps are made from. */
export interface SharingParts {
  readonly sharing: Sharing;
  readonly pipeline: Pipeline;
  readonly webDir: string;
  readonly peers: Peers;
  readonly settings: { readonly publicUrl: string | null };
}

export const originOf = ({ settings, peers }: SharingParts, request: Request): string =>
  settings.publicUrl ?? `http://${peers.hostOf(request)}`;

export const searchOfRequest = ({ originalUrl }: Request) => new URLSearchParams(/\?(.*)/s.exec(originalUrl)?.[1]);

/** Null for anything but a whole number from 1. */
export const countIn = (search: URLSearchParams, name: string): number | null =>
  /^[1-9]\d{0,8}$/.test(search.get(name) ?? '') ? Number(search.get(name)) : null;

export const placeOf = (search: URLSearchParams): Place => ({
  step: countIn(search, 'step'),
  seat: countIn(search, 'seat'),
});

/** Most who send no language are crawlers, fetching for players who are mostly French. */
export const languageOf = (request: Request): Language => (request.acceptsLanguages('fr', 'en') === 'fr' ? 'fr' : 'en');

/** These routes answer crawlers and other sites, so a refusal is plain text. */
export function refuse(response: Response, status: number, why: string): void {
  response.status(status).type('text').send(`${why}\n`);
}
