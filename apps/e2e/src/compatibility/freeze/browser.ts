import { openTable, playSeat } from '@papayoo/testing';
import { chromium, type Page } from 'playwright-core';
import { CHROMIUM, CHROMIUM_FLAGS } from '../../chromium';
import { button, link, tokenOf, typePoints, writeRound } from '../../evening-steps';
import { playOn } from '../../table-player';
import { ask, type Stage } from './stage';

/** Returns the sheet's path. */
async function startSheet(page: Page, names: readonly string[], rounds: number): Promise<string> {
  await page.goto('/');
  await link(page, 'Keep the score').tap();
  for (const [index, name] of names.entries()) await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
  await page.getByLabel('Number of rounds').fill(String(rounds));
  await button(page, 'Start the sheet').tap();
  await writeRound(page, 1, [100, 60, 50, 40]);
  return new URL(page.url()).pathname;
}

async function playHalfAGame({ server }: Stage, page: Page) {
  const host = await server.guest('Hélène');
  const id = await openTable(host, { bots: 1 });
  await page.goto(`/games/${id}/`);
  await page.getByLabel('Your name').fill('Brigitte');
  await button(page, 'Take a seat').tap();
  // The host is still waiting for a turn when the browser stops.
  playSeat(host, id).catch(() => undefined);
  await playOn(page, 'finger', 17);
  return { id, host: host.token };
}

/**
 * What a phone holds: a guest's session, the receipts of a game in progress, a language and a theme, a private sheet, and
 * a shared one with a round that is not yet sent and another that is half typed.
 */
export async function freezeBrowser(stage: Stage) {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });
  try {
    const context = await browser.newContext({
      baseURL: stage.server.url,
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    const game = await playHalfAGame(stage, page);
    const privateSheet = await startSheet(page, ['Mamie', 'Papi', 'Léo', 'Nina'], 2);
    const sharedSheet = await startSheet(page, ['Ada', 'Béa', 'Cy', 'Dan'], 3);
    await button(page, 'Share').tap();
    await button(page, 'Make a link').tap();
    await page.getByLabel('Link to the sheet').waitFor();
    await page.keyboard.press('Escape');
    await page.getByText('Live', { exact: true }).waitFor();

    await page.setViewportSize({ width: 1280, height: 800 });
    await button(page, /dark/i).tap();
    await button(page, 'Français').tap();
    await context.setOffline(true);
    await writeRound(page, 2, [0, 0, 250, 0]);
    await page.getByText('1 à envoyer').waitFor();
    await typePoints(page, [10, '40+20']);

    const token = await tokenOf(page);
    const player = await ask<{ id: string; name: string }>(stage.server.as(token), '{ me { id name } }');
    const facts = { player: { ...player, token }, game, privateSheet, sharedSheet };
    return { facts, storage: await context.storageState({ indexedDB: true }) };
  } finally {
    await browser.close();
  }
}
