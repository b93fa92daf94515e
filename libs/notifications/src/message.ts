// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- each project that imports this file needs the declaration
/// <reference path="./web-push.d.ts" />
import { createHmac } from 'node:crypto';
import type { Outgoing } from '@papayoo/delivery';
import type { Row } from '@papayoo/store';
import type { DueNews } from '@papayoo/table-life';
import { HOUR_MS, type NotificationsBase } from './base';
import { type Choices, quietHoursOf } from './choices';
import { KINDS } from './kinds';
import { quietSpell } from './quiet-hours';
import { serverKeyOf } from './server-key';
import { wordsFor } from './words';

/** How long a push service keeps news that has no end of its own, for a device that is off. */
const USUAL_TTL_MS = 72 * HOUR_MS;

async function othersAt({ games, accounts }: NotificationsBase, { gameId, playerId }: DueNews): Promise<string[]> {
  const [game] = gameId === undefined ? [] : await games.summaries([gameId]);
  const seated = await Promise.all((game?.standings ?? []).map(async (seat) => accounts.player(seat.playerId)));
  return seated.filter(({ id, isBot, isErased }) => id !== playerId && !isBot && !isErased).map(({ name }) => name);
}

/** Whom a push service may contact about this site. It must be an HTTPS or a mail address. */
const contactOf = (publicUrl: string | null): string =>
  publicUrl?.startsWith('https://') && new URL(publicUrl).hostname !== 'localhost'
    ? publicUrl
    : 'mailto:postmaster@localhost';

/** The request that tells one device of this news, encrypted so that only that device can read it (RFC 8291). */
export async function messageFor(
  base: NotificationsBase,
  news: DueNews,
  { endpoint, p256dh, auth, language }: Row.PushDevice,
  choices: Choices,
): Promise<Pick<Outgoing, 'headers' | 'body'>> {
  const { kind, path, until, tableNumber } = news;
  const { settings, now } = base;
  const words = wordsFor(kind, language === 'FR' ? 'FR' : 'EN', {
    names: await othersAt(base, news),
    deadline: until,
    tableNumber,
    timeZone: choices.timeZone ?? settings.timeZone,
    namesZone: choices.timeZone === null,
  });
  const quiet = quietHoursOf(choices);
  // A phone that was out of reach may get it at night, and then shows it without a sound.
  const payload = JSON.stringify({ kind, path, ...words, quiet: quiet && quietSpell(quiet, now()) });
  const { generateRequestDetails } = await import('web-push');
  const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, payload, {
    vapidDetails: { subject: contactOf(settings.publicUrl), ...(await serverKeyOf(base)) },
    TTL: Math.max(0, Math.floor((until === undefined ? USUAL_TTL_MS : until - now()) / 1000)),
    urgency: KINDS[kind].urgent ? 'high' : 'normal',
    // A newer message takes the place of one that still waits. The key keeps the push service from telling who shares a page.
    topic: createHmac('sha256', auth).update(path).digest('base64url').slice(0, 32),
  });
  return { headers, body };
}
