import { addEntrants, createTournament, openTable, playSeat, tell } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { ask, dispute, gameOf, person, settle } from '../../server/src/api/moderation/testing/scene';
import { expectAccessible, expectAccessibleInBothThemes, inBrowser } from './browser';
import { button, heading, link, tokenOf, writeRound } from './evening-steps';
import { meetingsOf, recordsOf, seasonOf, tallyOf } from './group-notebook';

const PATIENT = { timeout: 60_000 };
const PEOPLE = ['Hélène Roux', "Paul d'Arc", 'Zoé Martin', 'Mamie', 'Léo', 'Marc', 'Inès'];
const SPELT = {
  'Helene Roux': 'Hélène Roux',
  'Paul d’Arc': "Paul d'Arc",
  'MARTIN Zoé': 'Zoé Martin',
  Leo: 'Léo',
  'Inès D.': 'Inès',
};

const today = new Date();
/** Noon on a day of the next month, or of a later one. */
const noonOn = (month, day) => Date.UTC(today.getFullYear(), today.getMonth() + month, day, 12);
let ahead = 0;

const numberIn = (text) => Number(text.replace('−', '-'));
const near = (figure) => ({
  asymmetricMatch: (shown) => Math.abs(shown - figure) < 0.0501,
  toString: () => `about ${figure}`,
});

/** Requires a table's first columns to be these rows, in any order, to the tenth that it shows. */
async function expectRows(table, rows) {
  async function shown() {
    const all = await table
      .locator('tbody tr')
      .evaluateAll((lines) =>
        lines.map((line) => [
          line.querySelector('bdi').textContent,
          ...[...line.querySelectorAll('th ~ td')].map((cell) => cell.textContent),
        ]),
      );
    return Object.fromEntries(all.map(([name, ...cells]) => [name, cells.slice(0, rows[0].length - 1).map(numberIn)]));
  }
  await expect
    .poll(shown, PATIENT)
    .toEqual(Object.fromEntries(rows.map(([name, ...figures]) => [name, figures.map(near)])));
}

inBrowser(
  'a group',
  (site) => {
    it('goes through three untidy evenings and a month of family games, and agrees with a notebook', async () => {
      const { server } = site;
      const notebook = [];
      let month;
      function goTo(later, day) {
        month = later;
        ahead = noonOn(later, day) - Date.now();
      }

      const olga = await site.open('/', { screen: 'phone' });
      await link(olga, 'Your family or club').click();
      await olga.getByLabel('Name of the group').fill('Les Martin');
      await olga.getByLabel('Your name').fill('Olga');
      await expectAccessible(olga);
      await button(olga, 'Create the group').click();
      await olga.getByRole('radio', { name: 'People' }).check();
      await olga.getByText('Add people').click();
      await olga.getByLabel('Their names').fill(PEOPLE.join('\n'));
      await button(olga, 'Add').click();
      await button(olga, 'Change Mamie').waitFor();
      await button(olga, 'Invite').click();
      const invitation = await olga.getByRole('textbox', { name: 'Link' }).inputValue();
      const [groupPath, groupId] = [new URL(olga.url()).pathname, olga.url().split('/').at(-2)];
      const organiser = server.as(await tokenOf(olga));
      const run = (mutation, by = organiser) => ask(by, `mutation { ${mutation} { id } }`);
      await button(olga, 'Close').click();

      // Marc comes under another name, and claims his line. Zoé's account is surely hers.
      const papa = await site.open(invitation, { screen: 'phone', language: 'fr' });
      await papa.getByLabel('Votre nom').fill('Papa');
      await button(papa, 'Rejoindre le groupe').click();
      await papa.getByLabel('Votre nom sur sa liste').selectOption('Marc');
      await expectAccessible(papa);
      await button(papa, 'C’est moi').click();
      await papa.getByText('Vous êtes Marc.').waitFor();
      const [marc, zoe] = [server.as(await tokenOf(papa)), await server.guest('zoe martin')];
      await run(`joinGroup(inviteCode: "${new URL(invitation).searchParams.get('invite')}")`, zoe);

      const record = (sheetId, round, points) =>
        run(`recordRound(sheetId: "${sheetId}", round: ${round}, points: [${points}])`);
      const roundOf = (names, points) =>
        Object.fromEntries(names.map((name, seat) => [SPELT[name] ?? name, points[seat]]));
      const namesAt = ({ entrants }) => entrants.map(({ name }) => name);
      const start = async (id) => (await tell(organiser, id, 'startSitting')).sittings[0].tables;
      /** Writes the rounds on a sheet, and in the notebook. */
      async function play(sheetId, names, rounds, evening) {
        for (const [index, points] of rounds.entries()) await record(sheetId, index + 1, points);
        notebook.push({ online: false, month, evening, rounds: rounds.map((points) => roundOf(names, points)) });
        return notebook.at(-1).rounds;
      }

      // The first evening: a round is entered twice at one table, and someone leaves the other.
      goTo(1, 20);
      await button(olga, 'Organise an evening').click();
      await olga.getByLabel('Name of the tournament').fill('First');
      await olga.getByLabel('Sittings').selectOption('1');
      await button(olga, 'Create the tournament').click();
      await button(olga, 'Enter people of the group').click();
      await button(olga, 'Tick everyone').click();
      await expectAccessible(olga);
      await button(olga, 'Enter 8 people').click();
      await olga.getByRole('dialog').waitFor({ state: 'detached' });
      const first = olga.url().split('/').at(-2);
      let [one, two] = await start(first);
      await record(one.sheetId, 1, [10, 40, 80, 120]);
      await record(one.sheetId, 2, [10, 40, 80, 120]);
      await run(`cancelRound(sheetId: "${one.sheetId}", round: 2)`);
      await play(
        one.sheetId,
        namesAt(one),
        [
          [10, 40, 80, 120],
          [90, 3, 57, 100],
        ],
        1,
      );
      const short = await play(two.sheetId, namesAt(two), [[0, 61, 89, 100]], 1);
      await tell(organiser, first, 'setAttendance', `entrant: ${two.entrants[0].number}, attendance: WITHDRAWN`);
      await record(two.sheetId, 2, [120, 30, 100]);
      short.push(roundOf(namesAt(two).slice(1), [120, 30, 100]));

      // The second: the list is typed anew, a sitting is started by mistake, and two people sit at each other's tables.
      goTo(2, 5);
      const [{ id: seasonId }] = await ask(organiser, '{ mySeasons { id } }');
      const plan = { seasonId, inPerson: true, sittings: 1, rounds: 1 };
      const second = await createTournament(organiser, plan);
      await olga.goto(`/tournaments/${second}/`);
      await addEntrants(organiser, second, [...Object.keys(SPELT), 'Mamie', 'Marc', 'Olga', 'Oups']);
      await tell(organiser, second, 'deleteEntrant', 'entrant: 9');
      const answer = button(olga.getByRole('group', { name: 'Who is Inès D.?' }), 'Inès');
      await answer.waitFor();
      await expectAccessible(olga);
      await answer.click();
      await heading(olga, 'The same person?').waitFor({ state: 'detached' });
      await start(second);
      await tell(organiser, second, 'cancelSitting', 'number: 1');
      [one, two] = await start(second);
      await play(one.sheetId, namesAt(one).with(0, namesAt(two)[0]), [[5, 45, 70, 130]], 2);
      await play(two.sheetId, namesAt(two).with(0, namesAt(one)[0]), [[141, 9, 33, 67]], 2);
      await tell(
        organiser,
        second,
        'swapEntrants',
        `entrant: ${one.entrants[0].number}, other: ${two.entrants[0].number}, sitting: 1`,
      );

      // The third: a newcomer, someone who does not come, a correction and a penalty.
      goTo(2, 12);
      const third = await createTournament(organiser, plan);
      await addEntrants(organiser, third, ['Léo', 'Noé', 'Inès D.', ...PEOPLE.slice(0, 4), 'Marc']);
      await tell(organiser, third, 'setAttendance', 'entrant: 8, attendance: WITHDRAWN');
      for (const table of await start(third)) {
        const isFour = table.entrants.length === 4;
        await record(table.sheetId, 1, isFour ? [250, 0, 0, 0] : [250, 0, 0]);
        await play(table.sheetId, namesAt(table), [isFour ? [22, 78, 49, 101] : [66, 170, 14]], 3);
      }
      await tell(organiser, third, 'givePenalty', 'entrant: 1, points: 30, reason: "Renege"');

      // The family plays through the month: on paper, and online, where Marc's phone also serves Mamie.
      goTo(2, 14);
      await olga.goto(groupPath);
      await button(olga, 'Keep the score').click();
      for (const name of ['Mamie', 'Olga', 'Léo']) await olga.getByRole('checkbox', { name }).check();
      await olga.getByLabel('The game ends').selectOption('After 1 round');
      await expectAccessible(olga);
      await button(olga, 'Start the sheet').click();
      await writeRound(olga, 1, [203, 17]);
      notebook.push({ online: false, month, rounds: [{ Mamie: 203, Olga: 17, Léo: 30 }] });
      await link(olga, 'Les Martin').click();
      for (const day of [15, 18, 23, 26]) {
        goTo(2, day);
        const names = ['Olga', 'Marc', day % 2 ? 'Leo' : 'Léo', 'Zoé Martin'];
        const { id } = await run(`shareScoreSheet(input: { names: ${JSON.stringify(names)}, rounds: 2 })`);
        await run(`addGroupSheet(groupId: "${groupId}", sheetId: "${id}")`, zoe);
        await play(id, names, [
          [day, 100 - day, 70, 80],
          [60, 50, 3 * day, 140 - 3 * day],
        ]);
      }
      const online = () => notebook.filter((game) => game.online);
      const region = (name) => olga.getByRole('region', { name, exact: true });
      let gameId;
      for (const holder of ['Marc', 'Mamie']) {
        if (holder === 'Mamie') {
          await button(papa, 'Changer').click();
          await papa.getByLabel('Votre nom sur sa liste').selectOption('Mamie');
          await papa.getByRole('checkbox').check();
          await button(papa, 'C’est moi').click();
          await papa.getByText('Vous êtes Mamie.').waitFor();
        }
        gameId = await openTable(organiser, { groupId, guests: [marc, zoe] });
        await Promise.all([organiser, marc, zoe].map((player) => playSeat(player, gameId)));
        const totals = (await gameOf(zoe, gameId, 'standings { total }')).standings.map(({ total }) => total);
        notebook.push({ online: true, month, rounds: [roundOf(['Olga', holder, 'Zoé Martin'], totals)] });
        await expectRows(region('Online'), tallyOf(online()));
      }
      await dispute(zoe, gameId);
      await settle(await person(server, 'Mo', 'MODERATOR'), gameId, { kind: 'ADJUST', seat: 1, points: 40 });
      notebook.at(-1).ruled = { Olga: 40 };

      const onPaper = notebook.filter((game) => !game.online);
      const paper = region('With real cards');
      await expectRows(region('Online'), tallyOf(online()));
      await expectRows(paper, tallyOf(onPaper));
      for (const [name, games] of [
        ['Records online', online()],
        ['Records with real cards', onPaper],
      ]) {
        const records = async () => (await region(name).locator('b').allTextContents()).map(numberIn);
        await expect.poll(records, PATIENT).toEqual(recordsOf(games).map(near));
      }
      await expectAccessibleInBothThemes(olga);
      await button(paper, 'Léo').click();
      await expectRows(olga.getByRole('dialog'), meetingsOf(onPaper, 'Léo'));
      await button(olga, 'Close').click();

      // Undoing the merge parts Inès in two, until it is made again.
      await olga.getByRole('radio', { name: 'People' }).check();
      await button(olga, 'Undo').click();
      await button(olga, 'Change Inès D.').click();
      await olga.getByText('This person is listed twice').click();
      await olga.getByLabel('The same person as').selectOption('Inès');
      await expectAccessible(olga);
      await button(olga, 'Merge').click();
      await olga.getByRole('dialog').waitFor({ state: 'detached' });
      await expectAccessible(olga);

      await olga.clock.setSystemTime(noonOn(2, 28));
      await olga.getByRole('radio', { name: 'Tally' }).check();
      await olga.getByRole('radio', { name: 'Month' }).check();
      await expectRows(paper, tallyOf(onPaper.filter((game) => game.month === 2)));
      await button(olga, 'Earlier').click();
      await expectRows(paper, tallyOf(onPaper.filter((game) => game.month === 1)));
      expect(await region('Online').count()).toBe(0);
      await region('Seasons').getByRole('link').click();
      await expectRows(olga.getByRole('group', { name: 'Standings' }), seasonOf(notebook, { Léo: 30 }));

      await papa.getByRole('radio', { name: 'Parties' }).check();
      const replay = papa.getByRole('region', { name: 'En ligne' }).locator(`a[href*="${gameId}"]`);
      await replay.waitFor();
      await expectAccessible(papa);
      await replay.click();
      await papa.getByRole('slider').waitFor();
    });
  },
  { now: () => Date.now() + ahead },
);
