import type { GameEvent, Setup } from '@papayoo/engine';
import { simulate } from '@papayoo/engine/testing';
import { makeRecord } from '@papayoo/record';
import type { Visitor } from '@papayoo/testing';
import type { Locator, Page } from 'playwright-core';

const NAMES = ['Ada', 'Basile', 'Chloé', 'Driss', 'Emma', 'Farid', 'Gaëlle', 'Hugo'];

/** The record of a game of random legal moves, the same every time. */
export function recordOf(setup: Pick<Setup, 'seatCount' | 'rounds'>): string {
  const { events } = simulate({ seed: 3, setup: { passing: 'LEFT', ...setup } });
  return makeRecord(events, NAMES.slice(0, setup.seatCount));
}

/** Stores a record as a game, and returns its id. */
export async function importRecord(owner: Visitor, record: string, visibility = 'UNLISTED'): Promise<string> {
  const { importGame } = await owner.query<{ importGame: { id: string } }>(
    'mutation ($input: ImportGameInput!) { importGame(input: $input) { id } }',
    { input: { record, visibility } },
  );
  return importGame.id;
}

export const seqsOf = (events: readonly GameEvent[], type: GameEvent['type']): number[] =>
  events.filter((event) => event.type === type).map(({ seq }) => seq);

export const button = (place: Page | Locator, name: string): Locator =>
  place.getByRole('button', { name, exact: true });

/** Waits until both the table and the address are at `step`. */
export async function reachStep(page: Page, step: number): Promise<void> {
  await page.locator(`[data-step="${step}"]:not(:has([data-behind])) section[data-seq="${step}"]`).waitFor();
  await page.waitForURL((url) => url.searchParams.get('step') === String(step), { waitUntil: 'commit' });
}

export const shownStep = async (page: Page): Promise<number> =>
  Number(await page.locator('[data-step]').getAttribute('data-step'));

/** Every card that is drawn within `scope`, whether or not it is in sight. */
export const cardsIn = (scope: Locator): Promise<string[]> =>
  scope.locator('[data-card]').evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card') ?? ''));

/** Presses at a share of an element's width. */
export async function pressAlong(element: Locator, share: number): Promise<void> {
  const box = await element.boundingBox();
  if (!box) throw new Error('There is nothing there to press');
  await element.click({ position: { x: box.width * share, y: box.height / 2 } });
}

/** A real touch, which goes through the browser's own handling of pans. */
export async function swipe(page: Page, from: { x: number; y: number }, across: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (const share of [0.3, 0.6, 1]) {
    const touchPoints = [{ x: from.x + across * share, y: from.y }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}
