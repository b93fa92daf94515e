import { basename } from 'node:path';
import express, { type Router } from 'express';

/** Spends a ticket, and gives the path of the file that it was for. Null if it is spent, expired or unknown. */
export type FindDownload = (ticket: string) => Promise<string | null>;

export const downloadPath = (ticket: string): string => `/downloads/${ticket}`;

/** Files too large for an answer of the API. The mutation that gives out a ticket has checked who is asking. */
export function downloads(find: FindDownload | undefined): Router {
  return express.Router().get('/downloads/:ticket', async (request, response) => {
    response.set('cache-control', 'no-store');
    // Express sends HEAD here too, and a look must not spend the ticket.
    if (request.method === 'HEAD') return void response.status(405).set('allow', 'GET').end();
    const path = await find?.(request.params.ticket);
    if (!path) return void response.status(404).type('text').send('This download has ended. Ask for it again.\n');
    response.download(path, basename(path), { dotfiles: 'allow', cacheControl: false, acceptRanges: false });
  });
}
