import type { Locator, Page } from 'playwright-core';

/** How someone plays: a mouse click, two touches, or the keyboard and nothing else. */
export type Manner = 'mouse' | 'finger' | 'keys';

const HAND = '[role=toolbar]';

export const handOf = (page: Page): Locator => page.locator(`${HAND} button`);
export const playableIn = (page: Page): Locator => page.locator(`${HAND} button[aria-disabled=false]`);
export const cardIn = (page: Page, card: string): Locator => page.locator(`${HAND} button[value=${card}]`);
export const showing = (page: Page, seq: number): Promise<void> => page.locator(`[data-seq="${seq}"]`).waitFor();

/** Waits until the table wants a move from this player, or the game is over. */
export async function nextTurn(page: Page): Promise<'PASSING' | 'PLAYING' | 'FINISHED'> {
  const felt = page.locator(`[data-phase]:has(${HAND}[data-awaited]), [data-phase=FINISHED]`);
  const phase = await felt.getAttribute('data-phase');
  return phase === 'PASSING' || phase === 'PLAYING' ? phase : 'FINISHED';
}

/** Presses Tab until `target` has the focus, which fails if the keyboard cannot reach it. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${target.toString()}`);
}

export async function passCards(page: Page, manner: Manner): Promise<void> {
  const pass = page.getByRole('button', { name: /^Pass(er)? \d/ });
  for (let index = 0; await pass.isDisabled(); index++) {
    if (manner === 'keys') {
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Space');
    } else {
      await handOf(page).nth(index)[manner === 'finger' ? 'tap' : 'click']();
    }
  }
  await (manner === 'keys' ? page.keyboard.press('Enter') : pass[manner === 'finger' ? 'tap' : 'click']());
  await pass.waitFor({ state: 'detached' });
}

/** Chooses a playable card, and returns it. */
export async function chooseCard(page: Page, manner: Manner): Promise<string> {
  if (manner === 'keys') await page.keyboard.press('ArrowDown');
  const found = manner === 'keys' ? page.locator(`${HAND} :focus`) : playableIn(page).first();
  const card = (await found.getAttribute('value')) ?? '';
  const waiting = cardIn(page, card).and(page.locator(':not([data-chosen])'));
  // The table ignores a press that comes just after the last card, and a script is quicker than a person.
  while ((await waiting.count()) > 0) {
    await (manner === 'keys' ? page.keyboard.press('Enter') : waiting[manner === 'finger' ? 'tap' : 'click']());
  }
  return card;
}

/** Plays until the game is over, or until the hand is down to `cardsLeft` and it is this player's turn. */
export async function playOn(page: Page, manner: Manner, cardsLeft = 0): Promise<void> {
  for (let phase = await nextTurn(page); phase !== 'FINISHED'; phase = await nextTurn(page)) {
    if (phase === 'PASSING') await passCards(page, manner);
    else if ((await handOf(page).count()) === cardsLeft) return;
    else await cardIn(page, await chooseCard(page, manner)).waitFor({ state: 'detached' });
  }
}
