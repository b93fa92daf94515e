import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RATES } from '@papayoo/guard';
import { createTournament, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ask, dispute, gameOf, midRound, person, send, settle, storeGame } from '../api/moderation/testing/scene';

let webDir, server, ada, ended, running, hidden, inviteCode;
beforeAll(async () => {
  webDir = await mkdtemp(join(tmpdir(), 'papayoo-sharing-'));
  for (const folder of [
    'embed',
    ...['games', 'questions', 'deals', 'sheets', 'tournaments'].map((route) => `${route}/_`),
  ]) {
    await mkdir(join(webDir, folder), { recursive: true });
    await writeFile(join(webDir, folder, 'index.html'), '<head></head>');
  }
  // The clock stands still, so that no rate refills.
  const startedAt = Date.now();
  server = await startTestServer({ webDir, rateLimit: true, now: () => startedAt });
  ada = await person(server, 'Ada </script>');
  ended = await storeGame(server, [ada]);
  running = await storeGame(server, [ada], { stopAt: midRound });
  hidden = await storeGame(server, [ada], { visibility: 'PRIVATE' });
  ({ inviteCode } = await gameOf(ada, hidden, 'inviteCode'));
});
afterAll(() => Promise.all([server.close(), rm(webDir, { recursive: true })]));

const open = (path, headers = {}) => fetch(server.url + path, { headers: { 'accept-language': 'en', ...headers } });
const bearerOf = ({ token }) => ({ authorization: `Bearer ${token}` });
const stateOf = async (id) => (await server.services.games.logOf(id)).state;

describe('the viewer for other sites', () => {
  const embedded = async (path, headers?) =>
    JSON.parse(
      /application\/json">(.*?)<\/script>/s.exec(await (await open(`/embed/games/${path}`, headers)).text())[1],
    );

  it('may be framed, in a sandbox from which it can send nothing, and no other page may', async () => {
    const { headers } = await open(`/embed/games/${ended}?step=20`);
    expect(headers.has('x-frame-options')).toBe(false);
    expect(headers.get('content-security-policy')).toMatch(/^sandbox allow-scripts [^;]*; default-src 'none';/);
    expect(headers.get('content-security-policy')).not.toMatch(/frame-ancestors|same-origin|connect-src/);
    for (const path of [
      `/games/${ended}/`,
      `/questions/${ended}/`,
      '/embed/',
      '/embed/games/',
      `/embed/games/${ended}/x`,
    ]) {
      const other = (await open(path)).headers;
      expect([other.get('x-frame-options'), other.get('content-security-policy')]).toEqual([
        'DENY',
        expect.stringContaining("frame-ancestors 'none'"),
      ]);
    }
  });

  it('holds what a visitor may see, whoever asks', async () => {
    const game = await embedded(running, bearerOf(ada));
    expect(game).toEqual(await embedded(running));
    expect(game.players[0].name).toBe('Ada </script>');
    const held = (await stateOf(running)).seats.flatMap(({ hand }) => hand);
    expect(held.filter((card) => JSON.stringify(game).includes(`"${card}"`))).toEqual([]);
    expect(await embedded(`${hidden}?invite=${inviteCode}`, bearerOf(ada))).toBeNull();
    expect((await open(`/embed/games/${hidden}`)).status).toBe(404);
  });

  it('has the shared notes, and the result as ruled', async () => {
    const id = await storeGame(server, [ada]);
    for (const shared of [true, false])
      await send(ada, 'addNote', { gameId: id, step: 20, text: String(shared), shared }, '{ id }');
    await dispute(ada, id);
    await settle(server.admin, id, { kind: 'VOID' });
    expect(await embedded(id, bearerOf(ada))).toMatchObject({
      comments: [{ step: 20, text: 'true' }],
      ruledWinners: [],
    });
  });

  it('is offered by oEmbed, for this server’s open games alone', async () => {
    const page = await (await open(`/games/${ended}/?step=20&seat=2`)).text();
    const endpoint = /json\+oembed" href="([^"]+)"/.exec(page)[1].replaceAll('&amp;', '&');
    expect(await (await fetch(`${endpoint}&maxwidth=400`)).json()).toMatchObject({
      ...{ version: '1.0', type: 'rich', width: 400, height: 640 },
      html: expect.stringContaining(`<iframe src="${server.url}/embed/games/${ended}?step=20&amp;seat=2"`),
    });
    const statusFor = async (url, more = '') => (await open(`/oembed?url=${encodeURIComponent(url)}${more}`)).status;
    const links = [
      `${server.url}/games/${hidden}/?invite=${inviteCode}`,
      `https://club.example/games/${ended}/`,
      'nonsense',
      '',
    ];
    expect(await Promise.all(links.map((link) => statusFor(link)))).toEqual([404, 404, 404, 400]);
    expect(await statusFor(`${server.url}/games/${ended}/`, '&format=xml')).toBe(501);
  });
});

describe('a picture', () => {
  const picture = (id, search = '', headers?) => open(`/games/${id}/picture.png?${search}`, headers);
  const tagOf = async (...asked) => (await picture(...asked)).headers.get('etag');

  it('is a PNG of the moment, which is not sent again to whoever has it', async () => {
    const response = await picture(ended, 'step=20&seat=2');
    const png = Buffer.from(await response.arrayBuffer());
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1200, 630]);
    expect(response.headers.get('cache-control')).toBe('public, max-age=300');
    const etag = response.headers.get('etag');
    expect((await picture(ended, 'step=20&seat=2', { 'if-none-match': etag })).status).toBe(304);
    expect(new Set([etag, await tagOf(ended, 'step=21&seat=2'), await tagOf(ended, 'step=20')]).size).toBe(3);
    expect((await picture(ended, 'step=x')).status).toBe(400);
  });

  it('is the same for two games that differ only in hidden cards, even for a player', async () => {
    const unplayed = async () => storeGame(server, [ada], { stopAt: () => true });
    const games = [await unplayed(), await unplayed()];
    const states = await Promise.all(games.map(stateOf));
    expect(states[0].seats[0].hand).not.toEqual(states[1].seats[0].hand);
    expect(states[0].turn).toBe(states[1].turn);
    const tags = games.flatMap((id) => [tagOf(id, 'seat=1'), tagOf(id, 'seat=1', bearerOf(ada))]);
    expect(await Promise.all(tags)).toEqual(tags.map(() => expect.any(String)));
    expect(new Set(await Promise.all(tags)).size).toBe(1);
  });

  it('of a private game is only for those who are signed in and may see it, and is never kept on the way', async () => {
    const eve = await person(server, 'Eve');
    const asked = [
      picture(hidden, `invite=${inviteCode}`),
      picture(hidden, '', bearerOf(eve)),
      picture(hidden, '', bearerOf(ada)),
    ];
    const answers = (await Promise.all(asked)).map(
      ({ status, headers }) => `${status} ${headers.get('cache-control')}`,
    );
    expect(answers).toEqual(['404 no-store', '404 no-store', '200 private, no-store']);
  });

  it('is not drawn even for its player while others can play the same deals', async () => {
    const set = await send(ada, 'createChallenge', { dealCount: 1, hours: 24 }, '{ id }');
    const { id } = await send(ada, 'enterDealSet', { id: set.id }, '{ id }');
    expect((await picture(id, '', bearerOf(ada))).status).toBe(404);
    expect(await gameOf(ada, id, 'hasPictures isEmbeddable')).toEqual({ hasPictures: false, isEmbeddable: false });
  });

  it('counts against a rate only when it must be drawn', async () => {
    const device = { 'user-agent': 'greedy' };
    await picture(ended, 'step=30', device);
    await server.services.rates.take('pictures', { address: '127.0.0.1', device: 'greedy' }, RATES.pictures.points - 1);
    const [fresh, cached] = [await picture(ended, 'step=31', device), await picture(ended, 'step=30', device)];
    expect([fresh.status, fresh.headers.has('retry-after'), cached.status]).toEqual([429, true, 200]);
  });
});

describe('a link’s preview', () => {
  async function previewOf(path) {
    const tags = [...(await (await open(path)).text()).matchAll(/property="og:(\w+)" content="([^"]*)"/g)];
    return Object.fromEntries(
      tags.map(([, name, content]) => [name, content.replace(server.url, '').replaceAll('&amp;', '&')]),
    );
  }

  it('of a moment has its picture, and of a question the moment before the move', async () => {
    expect(await previewOf(`/games/${ended}/?step=20&seat=2&together=key`)).toMatchObject({
      image: `/games/${ended}/picture.png?step=20&seat=2&lang=en`,
      url: `/games/${ended}/?step=20&seat=2`,
    });
    const { seq, seat } = (await server.services.games.logOf(ended)).events
      .slice()
      .find(({ type }) => type === 'CardPlayed');
    expect(await previewOf(`/questions/${ended}/?step=${seq}`)).toMatchObject({
      title: 'What would you play?',
      image: `/games/${ended}/picture.png?step=${seq - 1}&seat=${seat}&lang=en`,
    });
    expect(await previewOf(`/questions/${hidden}/?step=${seq}&invite=${inviteCode}`)).toEqual({});
  });

  it('names a challenge, a sheet and a tournament without their keys, unless the site is for members only', async () => {
    const challenge = await send(ada, 'createChallenge', { dealCount: 3, hours: 24 }, '{ id }');
    const sheet = await ask(
      ada,
      'mutation { shareScoreSheet(input: { names: ["Léa", "Noé", "Zoé"], rounds: 3 }) { id } }',
    );
    const paths = [
      `/deals/${challenge.id}/`,
      `/sheets/${sheet.id}/`,
      `/tournaments/${await createTournament(ada, { name: 'Spring cup' })}/`,
    ];
    const previews = () => Promise.all(paths.map((path) => previewOf(`${path}?key=secret`)));
    expect(await previews()).toMatchObject([
      { title: 'Ada &lt;/script&gt; challenges you at Papayoo', url: paths[0] },
      { description: 'The points of Léa, Noé, and Zoé, round by round.', url: paths[1] },
      { title: 'Spring cup', url: paths[2] },
    ]);
    await server.services.accounts.admission.set('MEMBERS_ONLY', async () => undefined);
    expect(await previews()).toEqual([{}, {}, {}]);
    const closed = [
      `/embed/games/${ended}`,
      `/games/${ended}/picture.png?step=20&seat=2`,
      `/oembed?url=${server.url}/games/${ended}/`,
    ];
    expect(await Promise.all(closed.map(async (path) => (await open(path)).status))).toEqual([404, 404, 404]);
  });
});
