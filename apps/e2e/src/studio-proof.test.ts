import { readFile } from 'node:fs/promises';
import { openTable, playSeat } from '@papayoo/testing';
import { beforeAll, expect, it } from 'vitest';
import { doubleTap, expectAccessible, expectAccessibleInBothThemes, inBrowser } from './browser';
import { button, reachStep, recordOf, shownStep } from './studio-steps';

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

const choose = (page, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'game', mimeType: 'application/octet-stream', buffer });

inBrowser('records and proof in the studio', (site) => {
  let id, receipts, stored, changedSeq, tampered;

  beforeAll(async () => {
    const ada = await site.server.guest('Ada');
    id = await openTable(ada, { seatCount: 8 });
    ({ receipts } = await playSeat(ada, id));
    stored = (await ada.query('query ($id: ID!) { game(id: $id) { record evidence } }', { id })).game;
    const evidence = JSON.parse(stored.evidence);
    const roll = evidence.events.find(({ type }) => type === 'DieRolled');
    roll.data.suit = roll.data.suit === 'CLUBS' ? 'HEARTS' : 'CLUBS';
    [changedSeq, tampered] = [roll.seq, JSON.stringify(evidence)];
  });

  const keeping = (kept) => (page) =>
    page.addInitScript(
      ([key, value]) => localStorage.setItem(key, value),
      [`papayoo.keepsake.${id}`, JSON.stringify(kept)],
    );

  it('verifies a game against the receipts kept, over plain HTTP too, and gives its record and evidence', async () => {
    const page = await site.open(`/games/${id}/`, { lan: true, prepare: keeping({ receipts }) });
    await button(page, 'Verify').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByText('This game checks out').waitFor();
    expect(await dialog.innerText()).toMatch(/which this server lists[^]*8 signed receipts[^]*does not prove/);
    await expectAccessibleInBothThemes(page);

    await page.keyboard.press('Escape');
    await button(page, 'Share').click();
    expect(await download(page, 'Download the record')).toBe(stored.record);
    expect(await download(page, 'Download the evidence')).toBe(stored.evidence);
    await button(page, 'Copy the record').click();
    await dialog.getByText('Copied').waitFor();
    await expectAccessible(page);
  });

  it('fails a game whose evidence was changed, in French, and goes to the first bad step', async () => {
    const page = await site.open(`/games/${id}/`, { language: 'fr', screen: 'phone' });
    await page.route('**/graphql', (route) =>
      route.request().postData().includes('GameEvidence')
        ? route.fulfill({ json: { data: { game: { evidence: tampered } } } })
        : route.fallback(),
    );
    await button(page, 'Vérifier').click();
    await page.getByText('Cette partie échoue à la vérification').waitFor();
    await expectAccessible(page);
    await button(page, `Aller au coup ${changedSeq}`).click();
    await reachStep(page, changedSeq);
  });

  it('compares an evidence file with the server without sending it, and a changed one only as far as it is sound', async () => {
    const page = await site.open('/open/');
    await button(page, 'Choose a file').waitFor();
    const asked = [];
    page.on('request', (request) => request.url().includes('/graphql') && asked.push(request.postData()));
    await choose(page, Buffer.from(`\ufeff${stored.evidence}`, 'utf16le'));
    await page.getByText('This game checks out').waitFor();
    await page.getByText('which this server lists').waitFor();
    expect(asked.filter((body) => body.length > 1000)).toEqual([]);

    await button(page, 'Open another file').click();
    await choose(page, Buffer.from(stored.evidence.replace(/"(Renard|Hibou|Loutre|Lynx)"/, '"Impostor"')));
    await page.getByText('Signed by this server, but the names differ').waitFor();

    await page.route('**/graphql', (route) =>
      route.request().postData().includes('ListedKeys')
        ? route.fulfill({ json: { data: { signingKeys: [] } } })
        : route.fallback(),
    );
    await button(page, 'Open another file').click();
    await choose(page, Buffer.from(stored.evidence));
    await page.getByText('Consistent, but not signed by this server').waitFor();

    await button(page, 'Open another file').click();
    await choose(page, Buffer.from(tampered));
    await page.getByRole('alert').getByText(`At step ${changedSeq},`).first().waitFor();
    await reachStep(page, changedSeq - 1);
    await expectAccessible(page);
  });

  it('shows a record’s fault against its line, then replays the mended record and imports it', async () => {
    const record = recordOf({ seatCount: 3, rounds: 1 });
    const line = record.split('\n').findIndex((each) => each.startsWith('Die')) + 1;
    const page = await site.open('/open/', { language: 'fr', screen: 'phone', as: await site.server.guest('Zoé') });
    await page.getByRole('textbox').fill(record.replace(/^Die.*/m, 'Dé : C'));
    await button(page, 'Revoir la partie').click();
    await page
      .getByRole('alert')
      .getByText(new RegExp(`^Ligne ${line}\\s: après`))
      .waitFor();
    expect(await page.locator('mark').innerText()).toBe('Dé : C');
    await expectAccessibleInBothThemes(page);

    await choose(page, Buffer.from(record, 'latin1'));
    await page.getByText(/^Ligne \d+\s: le fichier n’est pas en UTF-8 valide.+Enregistrer sous/).waitFor();

    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'partie.txt'));
        return transfer;
      },
      [...Buffer.from(record)],
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await page.getByRole('group', { name: 'Chloé' }).waitFor();
    const step = (await shownStep(page)) + 1;
    await button(page, 'Coup suivant').click();
    await reachStep(page, step);
    await page.reload();
    await reachStep(page, step);

    const copies = new Set();
    for (const again of [false, true]) {
      if (again) await page.goBack();
      await button(page, 'Importer').click();
      await button(page, 'Importer cette partie').click();
      await page.waitForURL(/\/games\//);
      await reachStep(page, step);
      copies.add(page.url());
    }
    expect(copies.size).toBe(1);
    await button(page, 'Qui peut la voir').click();
    await page.getByRole('radio', { name: 'Moi uniquement' }).check({ force: true });
    await button(page, 'Enregistrer').click();
    await button(page, 'Partager').click();
    await page.getByText('Cette partie est privée').waitFor();
    await page.keyboard.press('Escape');
    await button(page, 'Vérifier').click();
    await page.getByText('mais la donne n’est pas prouvée').waitFor();
  });

  it('keeps a draft, asks whose letters it uses, warns of a long name, and comes back from signing in', async () => {
    const french = { S: 'P', H: 'C', D: 'K', C: 'T', P: '★' };
    const record = recordOf({ seatCount: 4, rounds: 1 })
      .replace(/\b([SHDCP])(\d+)/g, (_, suit, rank) => rank + french[suit])
      .replace(/^Die.*/m, 'Die: hearts');
    const page = await site.open('/open/');
    await page.getByRole('textbox').fill(record.replace('Ada', 'A'.repeat(41)).replace(/# Points.*/, ''));
    await page.reload();
    await button(page, 'Replay it').click();
    await button(page, 'P pique, C cœur, K carreau, T trèfle').click();
    await page.getByText('shorten the name on line 2 to 40 characters').waitFor();
    await button(page, 'Edit').click();
    await page.getByRole('textbox').fill(`Letters: French\n${record}`);
    await button(page, 'Replay it').click();
    await button(page, 'Next trick').click();
    const step = await shownStep(page);
    await button(page, 'Import').click();
    await page.getByRole('dialog').getByRole('link', { name: 'Sign in' }).click();
    await page.waitForURL(/account/);
    await page.locator('input[name=name]').fill('Zoé');
    await page.keyboard.press('Enter');
    await reachStep(page, step);
  });

  it('takes a round on the card pad, through an undo and a reload, and replays it with the same scores', async () => {
    const page = await site.open('/open/', { screen: 'phone' });
    await page.getByRole('textbox').fill('Half a record');
    await button(page, 'Enter a game card by card').click();
    await page.getByLabel('Player 1', { exact: true }).fill('Papa');
    await button(page, 'Start').click();
    await doubleTap(button(page, 'hearts'));
    expect(await page.locator('[data-pad] [data-gone]').count()).toBe(0);
    for (const name of ['9 of spades', 'Payoo 20', '7 of hearts (the Papayoo)', '10 of spades'])
      await button(page, name).click();
    await button(page, 'Undo').click();
    await button(page, '2 of spades').click();
    await page.reload();
    await page.getByText('took 60 points').waitFor();
    await button(page, '1 of clubs').click();
    expect(await button(page, '3 of spades').isDisabled()).toBe(true);
    await expectAccessible(page);
    await page.evaluate(async () => {
      for (
        let card;
        (card = document.querySelector('[data-pad] button:enabled'));
        await new Promise(requestAnimationFrame)
      )
        card.click();
    });
    const points = await page.locator('li > b').allInnerTexts();
    await button(page, 'Replay 1 round').click();
    await button(page, 'Tidy copy').click();
    expect(await page.locator('dialog textarea').inputValue()).toContain(`# Points: ${points.join(' ')}`);
    await page.goto('/open/');
    expect(await page.getByRole('textbox').inputValue()).toBe('Half a record');
  });

  it('keeps what is typed through an evidence file, a faulty file and a choice of letters', async () => {
    const page = await site.open('/open/');
    const box = page.getByRole('textbox');
    await box.fill('Half a record');
    await choose(page, Buffer.from(stored.evidence));
    await page.waitForURL(/step=/);
    await page.goBack();
    expect(await box.inputValue()).toBe('Half a record');

    const ambiguous = stored.record.replace(/^Die.*/m, 'Dé : C');
    await choose(page, Buffer.from(ambiguous));
    const letters = button(page, 'P pique, C cœur, K carreau, T trèfle');
    await letters.waitFor();
    await box.fill(`${ambiguous}# Typed since`);
    await letters.click();
    await page.goto('/open/');
    expect(await box.inputValue()).toBe(`Letters: French\n${ambiguous}# Typed since`);
    await button(page, 'Bring back my earlier text').click();
    expect(await box.inputValue()).toBe('Half a record');
  });
});
