import { readTournament } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, inBrowser, OUTAGE } from './browser';
import { button, heading, link, tokenOf, writeRound } from './evening-steps';

const PHONE = { screen: 'phone', language: 'fr', expectedErrors: OUTAGE };
const PASTED = [
  'Zoé Martin',
  'Luc Bernard',
  'Ana Li',
  'Éloi Petit',
  'Inès Durand',
  'Max Roux',
  'Léa Morel',
  'Paul Faure',
  'Ana Li',
  'Tom Absil',
]
  .map((name) => `Senior\t${name.replace(' ', '\t')}\toui`)
  .join('\r\n');

inBrowser('an evening in person', (site) => {
  it('goes from a pasted list to the podium, with a table that is offline for a sitting', async () => {
    const olga = await site.open('/', PHONE);
    await link(olga, 'Organiser une soirée').tap();
    await olga.getByLabel('Nom du tournoi').fill('Soirée du club');
    await olga.getByLabel('Séances', { exact: true }).selectOption('2');
    await olga.getByLabel('Votre nom').first().fill('Olga');
    await expectAccessible(olga);
    await button(olga, 'Créer le tournoi').tap();
    await button(olga, 'Ajouter des noms').tap();
    await olga.getByLabel('Noms', { exact: true }).fill(PASTED);
    await button(olga, 'Vérifier la liste').tap();
    await olga.getByText('La liste ne dit pas quelles colonnes').waitFor();
    await expectAccessible(olga);
    await olga.getByLabel('Colonne 1').uncheck();
    await olga.getByLabel('Colonne 3').check();
    await olga.getByLabel('Tom Absil').uncheck();
    await expectAccessible(olga);
    await olga.getByText(/Ligne 9.*Ana Li.*déjà là/).waitFor();
    await button(olga, 'Inscrire 8 personnes').tap();
    const [url, id] = [olga.url(), olga.url().split('/').at(-2)];
    const organiser = site.server.as(await tokenOf(olga));

    const zoe = await site.open(url, PHONE);
    await zoe.getByLabel(/Qui êtes-vous/).selectOption('Zoé Martin');
    await button(zoe, 'C’est moi').tap();
    await zoe.getByText('Vous en êtes, Zoé Martin.').waitFor();

    // Zoé is swapped to the other table.
    await button(olga, 'Voir d’abord les tables').tap();
    await button(olga, 'Zoé Martin').tap();
    const drawn = (await readTournament(organiser, id)).nextSeating;
    const other = drawn.findIndex(({ entrants }) => entrants.every(({ number }) => number !== 1));
    await olga.getByLabel('Échanger sa place avec').selectOption(String(drawn[other].entrants[0].number));
    await button(olga, 'Échanger').tap();
    await heading(zoe, `Zoé Martin, vous êtes à la table ${other + 1}`).waitFor();
    await button(olga, 'Lancer la séance 1').dblclick();
    await link(zoe, 'Ouvrir la feuille de marque').waitFor();
    await expectAccessible(zoe);
    await link(zoe, 'Ouvrir la feuille de marque').tap();
    await zoe.getByText('En direct').waitFor();
    await zoe.context().setOffline(true);
    for (const round of [1, 2]) await writeRound(zoe, round, [0, 50, 100]);

    // The other table has no account: it scans its slip.
    await link(olga, 'Plan de salle').tap();
    const slip = await link(olga, `Feuille de marque de la table ${2 - other}`).getAttribute('href');
    await expectAccessible(olga);
    await link(olga, 'Retour au tournoi').tap();
    const scanner = await site.open(slip, PHONE);
    for (const round of [1, 2]) await writeRound(scanner, round, [60, 70, 80]);
    await olga.getByText('1 table joue encore.').waitFor();
    await expectAccessible(olga);
    await button(olga, 'Clore la séance').tap();
    await button(olga.getByRole('dialog'), 'Clore la séance').tap();
    await button(olga, 'Lancer la séance 2').tap();
    await olga.getByText('2 tables jouent encore.').waitFor();
    expect((await readTournament(organiser, id)).sittings[0].tables[other].totals).toBeNull();

    await zoe.context().setOffline(false);
    await zoe.getByText('En direct').waitFor();
    await link(zoe, 'Retour au tournoi').tap();
    await link(zoe, 'Ouvrir la feuille de marque').tap();
    const { sittings } = await readTournament(organiser, id);
    expect(sittings[0].tables[other].totals).toEqual([0, 100, 200, 200]);
    const [hers, theirs] = sittings[1].tables.toSorted(
      (a, b) =>
        Number(b.entrants.some(({ number }) => number === 1)) - Number(a.entrants.some(({ number }) => number === 1)),
    );
    const points = hers.entrants.map(({ number }) => (number === 1 ? 10 : 80));
    for (const round of [1, 2]) {
      await writeRound(zoe, round, points);
      await organiser.query(
        `mutation { recordRound(sheetId: "${theirs.sheetId}", round: ${round}, points: [60, 60, 65, 65]) { id } }`,
      );
    }

    await link(zoe, 'Retour au tournoi').tap();
    const winner = (page) => page.getByRole('list', { name: 'Podium' }).getByRole('listitem').first().innerText();
    expect(await winner(zoe)).toMatch(/Zoé Martin\s+1\s+.57,5/);
    await expectAccessible(zoe);
    const screen = await site.open(`${url}?view=screen`);
    expect(await winner(screen)).toContain('Zoé Martin');
    await expectAccessible(screen);
    const download = olga.waitForEvent('download');
    await button(olga, 'Télécharger en CSV').tap();
    expect((await (await (await download).createReadStream()).toArray()).join('')).toMatch(
      /^\uFEFFRang;Nom;.*\r\n1;Zoé Martin;-57,5;20;4;0;2;0;-62,5;-52,5\r\n/,
    );
  });
});
