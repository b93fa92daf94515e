import { openTable, playSeat } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, expectAccessibleInBothThemes, holdAnswer, inBrowser } from './browser';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();
const tab = (page, name) => page.getByRole('tab', { name }).click();

inBrowser('disputes', (site) => {
  async function staff(name, role) {
    const guest = await site.server.guest(name);
    await site.server.admin.query(`mutation { setRole(playerId: "${guest.id}", role: ${role}) { id } }`);
    return guest;
  }

  it('take a case from complaint to a reversal on appeal', { timeout: 300_000 }, async () => {
    const [ada, ben] = [await site.server.guest('Ada'), await site.server.guest('Ben')];
    const [first, second] = [await staff('First', 'MODERATOR'), await staff('Second', 'MODERATOR')];
    const id = await openTable(ada, { guests: [ben] });
    await ben.query(`mutation { sendChat(gameId: "${id}", text: "<b>you fool</b>") { number } }`);
    await Promise.all([ada, ben].map((player) => playSeat(player, id)));
    const { events } = (await ada.query(`{ game(id: "${id}") { events { seq ... on CardPlayed { seat } } } }`)).game;
    const step = events.find((event) => event.seat === 2).seq;

    const desk = await site.open('/desk/', { as: first });
    await see(desk, 'No case matches.');

    const complainant = await site.open(`/games/${id}/?step=${step}`, { as: ada });
    await press(complainant, 'Dispute');
    await complainant.getByLabel('What is wrong?').selectOption('ABUSE');
    await complainant.getByRole('checkbox', { name: 'Ben' }).check();
    await complainant.getByLabel('In your own words').fill('He called me <i>names</i>');
    await expectAccessible(complainant);
    await complainant.getByRole('button', { name: 'Send to the moderators' }).dblclick({ delay: 100 });
    await complainant.getByRole('link', { name: 'Follow the case' }).click();
    await see(complainant, 'He called me <i>names</i>');

    // The queue is live, and the case opens at the disputed step.
    await see(desk, /Ada.*Ben/);
    await see(desk, 'Desk (1)');
    await expectAccessible(desk);
    await desk.getByRole('link', { name: 'Someone was abusive' }).click();
    await desk.locator(`[data-step="${step}"]:not(:has([data-behind]))`).waitFor();
    await press(desk, 'Claim');
    await see(desk, 'Only you can judge what was said');
    await see(desk, '<b>you fool</b>');
    await tab(desk, 'Evidence');
    for (const text of ['Hand held', 'Legal cards', 'events checked', 'agree with the log']) await see(desk, text);
    await expectAccessibleInBothThemes(desk);
    await tab(desk, 'Timeline');
    await desk.getByRole('radio', { name: 'No moves' }).click();
    await see(desk, '<b>you fool</b>');
    await tab(desk, 'Patterns');
    await desk.getByLabel('Choose a player').selectOption('1');
    for (const name of ['Ada', 'Ben']) await desk.getByRole('checkbox', { name }).check();
    for (const text of ['1 round in 1 game', 'Too few rounds to tell', 'Cannot tell yet']) await see(desk, text);
    await expectAccessible(desk);

    await press(desk, 'Note');
    await desk.getByLabel('Internal note').fill('Second time this week');
    await press(desk, 'Save');
    await press(desk, 'Rule');
    await desk.getByLabel('Measure', { exact: true }).selectOption('VOID');
    await press(desk, 'Add a measure');
    await desk.getByLabel('Measure', { exact: true }).last().selectOption('SUSPEND');
    expect(await desk.getByLabel('Reason').inputValue()).toContain('It is not acceptable here.');
    await desk.getByLabel('Reason').fill('Insults at the table');
    // The draft outlasts the form and the page.
    await desk.reload();
    await press(desk, 'Rule');
    await expectAccessible(desk);
    await press(desk, 'Give the ruling');
    await see(desk, 'Your decision is given');
    await see(complainant, 'The game is void.');
    expect(await complainant.locator('main').innerText()).not.toContain('Second time');

    const accused = await site.open(`/games/${id}/`, { as: ben, language: 'fr', screen: 'phone' });
    for (const text of ['Votre compte est suspendu', 'La modération a annulé cette partie']) await see(accused, text);
    await accused.getByRole('link', { name: 'Lire et faire appel' }).click();
    await see(accused, 'Insults at the table');
    await expectAccessibleInBothThemes(accused);
    await press(accused, 'Faire appel');
    await accused.getByLabel('En quoi la décision').fill('C’était pour rire');
    await accused.getByRole('dialog').getByRole('button', { name: 'Envoyer' }).click();

    const appeal = await site.open(`/cases/${id}/`, { as: second });
    await see(appeal, 'C’était pour rire');
    await press(appeal, 'Claim');
    await press(appeal, 'Decide the appeal');
    await appeal.getByRole('radio', { name: 'Reverse', exact: true }).click();
    await appeal.getByLabel('Reason').fill('A joke between friends');
    await press(appeal, 'Give the decision');
    await see(accused, 'A joke between friends');
    await accused.getByText('Votre compte est suspendu').waitFor({ state: 'detached' });
    expect(await ben.query(`{ account { suspendedUntil } game(id: "${id}") { ruled { voided } } }`)).toEqual({
      account: { suspendedUntil: null },
      game: { ruled: null },
    });
  });

  it('keep a case current while its game ends, and answer its complaint', async () => {
    const [cy, dee] = [await site.server.guest('Cy'), await site.server.guest('Dee')];
    const id = await openTable(cy, { guests: [dee] });
    const input = `{ gameId: "${id}", step: 1, reason: WRONG_PLAY_OR_SCORE, text: "Wrong" }`;
    await cy.query(`mutation { disputeGame(input: ${input}) { id } }`);
    const desk = await site.open(`/cases/${id}/`, { as: await staff('Third', 'MODERATOR') });
    await press(desk, 'Claim');
    await see(desk, 'There is nothing to check');
    await Promise.all([cy, dee].map((player) => playSeat(player, id)));
    await see(desk, 'No play or score was wrong');
    await press(desk, 'Rule');
    expect(await desk.getByLabel('Reason').inputValue()).toContain('Every move keeps the rules');
    await desk.getByLabel('Measure', { exact: true }).selectOption('ADJUST');
    expect(await desk.getByLabel('Reason').inputValue()).toBe('');
  });

  it('let an admin manage a player and read the staff log, and nobody else', async () => {
    const troll = await site.server.guest('Troll');
    const table = await openTable(troll, { bots: 0 });
    await see(await site.open('/admin/', { as: troll }), 'That is for this server’s moderators or admins.');

    const page = await site.open('/admin/', { as: await staff('Chief', 'ADMIN'), screen: 'phone' });
    await press(page.getByRole('listitem').filter({ hasText: /Troll.*not started/ }), 'Cancel');
    await press(page.getByRole('dialog'), 'Cancel the table');
    await see(page, 'cancelled a table');
    await page.getByLabel('Name, handle or id').fill('trol');
    await page.getByRole('button', { name: /Manage .Troll/ }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Name', { exact: true }).fill('Lamb');
    await press(dialog, 'Rename');
    await dialog.getByRole('heading', { name: 'Lamb' }).waitFor();
    await dialog.getByLabel('Reason, which').fill('Cooling off');
    await press(dialog, 'Suspend');
    await see(dialog, 'Suspended until');
    await expectAccessible(page);
    // A second change, made before the first is answered, is not lost.
    const lifting = await holdAnswer(page, 'liftSuspension');
    await press(dialog, 'Lift');
    await dialog.getByRole('radio', { name: 'Moderator' }).click();
    await press(dialog, 'Make them a moderator');
    await lifting.release();
    await see(page, /set a role.*Lamb/);
    await dialog.getByRole('radio', { name: 'Moderator' }).press('ArrowRight');
    await dialog.getByRole('button', { name: 'Make them an admin' }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByLabel('Show', { exact: true }).selectOption('measures');
    await page.getByText('set a role').first().waitFor({ state: 'detached' });
    await see(page, /renamed.*Lamb/);
    await expectAccessibleInBothThemes(page);
    expect(
      await troll.query(`{ me { name role } account { suspendedUntil } game(id: "${table}") { status } }`),
    ).toEqual({
      me: { name: 'Lamb', role: 'MODERATOR' },
      account: { suspendedUntil: null },
      game: { status: 'ABANDONED' },
    });
  });
});
