import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { layoutFaults } from './layout-faults';

/** What phones leave a page once the browser's bars show, and a laptop. */
export const SIZES = [
  [844, 340],
  [667, 331],
  [1280, 720],
  [360, 640],
  [320, 560],
  [360, 560],
] as const;

export interface Part {
  /** What must be whole. A sheet or a dialog is meant to cover what is behind it. */
  readonly selector?: string;
  /** It is read from top to bottom, as the waiting room is. */
  readonly mayScroll?: boolean;
  /** Fewer than all of `SIZES`. */
  readonly sizes?: readonly (readonly [width: number, height: number])[];
}

/** Resizing is answered in a frame, and what observes sizes in the next. */
const settle = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Tries the page as it stands at every size. With `SCREENSHOTS` naming a folder, it also leaves a picture of each. */
export async function expectToFit(page: Page, screen: string, part: Part = {}): Promise<void> {
  const { selector = 'main', mayScroll = false, sizes = SIZES } = part;
  const folder = process.env['SCREENSHOTS'];
  const faults: string[] = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await settle(page);
    const found = await page.evaluate(layoutFaults, { selector, mayScroll });
    faults.push(...found.map((fault) => `${width}×${height}: ${fault}`));
    if (folder) await page.screenshot({ path: join(folder, `${screen} ${width}x${height}.png`) });
  }
  expect.soft(faults, screen).toEqual([]);
}
