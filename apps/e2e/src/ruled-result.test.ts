import { expect, it } from 'vitest';
import * as scene from '../../server/src/api/moderation/testing/scene';
import { expectAccessible, inBrowser } from './browser';

inBrowser('a result as ruled', (site) => {
  it('takes the win from a result that is open, gives it to the new winner, and to nobody after a void', async () => {
    const people = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => site.server.guest(name)));
    const id = await scene.storeGame(site.server, people);
    const { standings } = await scene.gameOf(people[0], id, 'standings { seat total }');
    const [first, second, third] = standings.toSorted((a, b) => a.total - b.total);
    const winner = await site.open(`/games/${id}/`, { as: people[first.seat - 1], screen: 'phone' });
    await winner.getByRole('heading', { name: /You win|You share/ }).waitFor();

    await scene.dispute(people[second.seat - 1], id);
    const measures = [first, third].map(({ seat }) => ({ kind: 'ADJUST', seat, points: 500 }));
    await scene.settle(site.server.admin, id, ...measures);
    await winner.getByText('A moderator has changed this result').waitFor();
    expect(await winner.getByRole('heading', { name: /You win|You share/ }).count()).toBe(0);
    await expectAccessible(winner);
    const next = await site.open(`/games/${id}/`, { as: people[second.seat - 1], language: 'fr' });
    await next.getByText('La modération a modifié ce résultat').waitFor();
    await next.getByRole('heading', { name: /gagn/ }).waitFor();

    await scene.dispute(people[third.seat - 1], id);
    await scene.settle(site.server.admin, id, { kind: 'VOID' });
    await next.getByText('elle est sans vainqueur').waitFor();
    expect(await next.getByRole('heading', { name: /gagn/ }).count()).toBe(0);
    await winner.goto(`/games/${id}/?step=9999`);
    await winner.getByText('A moderator has voided this game').waitFor();
    expect(await winner.getByRole('img', { name: /winner/i }).count()).toBe(0);
  });
});
