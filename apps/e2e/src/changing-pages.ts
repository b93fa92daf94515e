import {
  addEntrants,
  createTournament,
  type Guest,
  openTable,
  playSeat,
  tell,
  type TestServer,
  type Visitor,
} from '@papayoo/testing';
// eslint-disable-next-line @nx/enforce-module-boundaries -- Only a test reads this file, and tests share these scenes.
import * as scene from '../../server/src/api/moderation/testing/scene';

/** A page, who has it open, and something that then happens elsewhere which the page must show. */
export interface ChangingPage {
  readonly path: string;
  readonly as?: Visitor;
  readonly change: () => Promise<unknown>;
  /** The change comes while the page is hidden. */
  readonly asleep?: boolean;
}

export interface World {
  readonly server: TestServer;
  /** These three are new for each page. */
  readonly admin: Guest;
  readonly ada: Guest;
  readonly bo: Guest;
  /** Puts the server's clock forward. */
  readonly wait: (ms: number) => void;
}

type Stage = (world: World) => Promise<ChangingPage> | ChangingPage;

const run = <Result = { id: string }>(by: Visitor, mutation: string) =>
  scene.ask(by, `mutation { ${mutation} }`) as Promise<Result>;
const challenge = async (by: Visitor) => (await run(by, 'createChallenge(dealCount: 1, hours: 24) { id }')).id;

async function playSet(by: Visitor, setId: string): Promise<string> {
  const { id } = await run(by, `enterDealSet(id: "${setId}") { id }`);
  await playSeat(by, id);
  return id;
}

async function disputed({ server, ada, bo }: World): Promise<string> {
  const id = await scene.storeGame(server, [ada, bo]);
  await scene.dispute(ada, id);
  return id;
}

const renamed = ({ admin }: World, { id }: Guest) =>
  run(admin, `renamePlayer(playerId: "${id}", name: "Renamed") { player { id } }`);

/** An admin changes one of the site's own texts. */
const rewritten =
  (path: string, text: string, byAdmin = false): Stage =>
  ({ admin }) => ({
    path,
    as: byAdmin ? admin : undefined,
    change: () => run(admin, `changeSite(input: { ${text}: "Written for ${path}" }) { name }`),
  });

/** Every route of the web app: how to change what it shows, or why nothing on the server can. */
export const ROUTES: Record<string, string | Record<string, Stage>> = {
  '/': {
    'a public table opens': ({ ada, bo }) => ({
      path: '/',
      as: ada,
      change: () => openTable(bo, { bots: 0, visibility: 'PUBLIC' }),
    }),
  },
  '/about': { 'the house rules change': rewritten('/about/', 'houseRules') },
  '/account': {
    'another device makes a recovery code': ({ ada }) => ({
      path: '/account/',
      as: ada,
      change: () => run(ada, 'createRecoveryCode'),
    }),
  },
  '/admin': {
    'someone signs up': ({ server, admin }) => ({ path: '/admin/', as: admin, change: () => server.guest('Aaron') }),
  },
  '/admin/site': { 'the announcement changes': rewritten('/admin/site/', 'announcement', true) },
  '/admin/status': { 'a change is logged': rewritten('/admin/status/', 'contact', true) },
  '/admin/webhooks': {
    // A test's server connects to nothing but the test's own receivers.
    'another admin adds one': ({ server, admin }) => ({
      path: '/admin/webhooks/',
      as: admin,
      change: () => run(server.admin, 'createWebhook(url: "https://hooks.invalid/", topics: [EVENINGS]) { secret }'),
    }),
  },
  '/advanced': {
    'another device makes a token': ({ ada }) => ({
      path: '/advanced/',
      as: ada,
      change: () => run(ada, 'createApiToken(label: "Elsewhere") { token }'),
    }),
  },
  '/cases': {
    async 'a moderator takes the case'(world) {
      const id = await disputed(world);
      return { path: '/cases/', as: world.ada, change: () => scene.settle(world.admin, id, { kind: 'DISMISS' }) };
    },
  },
  '/cases/[id]': {
    async 'the disputed game ends'({ admin, ada }) {
      const id = await openTable(ada, { seatCount: 8 });
      await scene.dispute(ada, id);
      await scene.claim(admin, id);
      return { path: `/cases/${id}/`, as: admin, change: () => playSeat(ada, id) };
    },
    async 'a reported chat goes on'({ admin, ada, bo }) {
      const id = await openTable(ada, { guests: [bo], bots: 0 });
      const say = (text: string) => run(bo, `sendChat(gameId: "${id}", text: "${text}") { number }`);
      await say('Fool');
      const report = await run(
        ada,
        `report(input: { kind: CHAT, gameId: "${id}", playerId: "${bo.id}", text: "Rude" }) { id }`,
      );
      await scene.claim(admin, report.id);
      return { path: `/cases/${report.id}/`, as: admin, change: () => say('And a cheat') };
    },
  },
  '/challenges': {
    'another device makes one': ({ ada }) => ({ path: '/challenges/', as: ada, change: () => challenge(ada) }),
  },
  '/compare': {
    async 'the other player is renamed'(world) {
      const id = await challenge(world.ada);
      const [left, right] = await Promise.all([playSet(world.ada, id), playSet(world.bo, id)]);
      return { path: `/compare/?left=${left}&right=${right}`, as: world.ada, change: () => renamed(world, world.bo) };
    },
  },
  '/daily': {
    'a night passes': ({ ada, wait }) => ({
      path: '/daily/',
      as: ada,
      asleep: true,
      change() {
        wait(86_400_000);
        return Promise.resolve();
      },
    }),
  },
  '/deals/[id]': {
    async 'a friend plays the challenge'({ ada, bo }) {
      const id = await challenge(ada);
      await playSet(ada, id);
      return { path: `/deals/${id}/`, as: ada, change: () => playSet(bo, id) };
    },
  },
  '/desk': {
    'a dispute is filed': (world) => ({ path: '/desk/', as: world.admin, change: () => disputed(world) }),
  },
  '/games': {
    'a public game ends': ({ server, bo }) => ({
      path: '/games/',
      change: () => scene.storeGame(server, [bo], { visibility: 'PUBLIC' }),
    }),
  },
  '/games/[id]': {
    async 'the result is voided'(world) {
      const id = await disputed(world);
      return { path: `/games/${id}/`, as: world.ada, change: () => scene.settle(world.admin, id, { kind: 'VOID' }) };
    },
  },
  '/groups': {
    'another device makes one': ({ ada }) => ({
      path: '/groups/',
      as: ada,
      change: () => run(ada, 'createGroup(name: "Club") { id }'),
    }),
  },
  '/groups/[id]': {
    async 'a member opens a table'({ ada, bo }) {
      const { id, inviteCode } = await run<{ id: string; inviteCode: string }>(
        ada,
        'createGroup(name: "Club") { id inviteCode }',
      );
      await run(bo, `joinGroup(inviteCode: "${inviteCode}") { id }`);
      return { path: `/groups/${id}/`, as: ada, change: () => openTable(bo, { bots: 0, groupId: id }) };
    },
  },
  '/leaderboard': {
    async 'four people play enough to be ranked'({ server }) {
      const people = await Promise.all(['ann', 'bob', 'cyd', 'dan'].map((name) => server.guest(name)));
      for (const { id, name } of people) {
        await server.services.database.prisma.player.update({ where: { id }, data: { handle: name, handleKey: name } });
      }
      const play = () =>
        scene.storeGame(server, people, { rated: true, visibility: 'PUBLIC', seatCount: 5, rounds: 8 });
      return { path: '/leaderboard/', change: () => Promise.all(Array.from({ length: 6 }, play)) };
    },
  },
  '/learn': 'The lesson is played in the browser.',
  '/legal': { 'the publisher changes': rewritten('/legal/', 'publisher') },
  '/link': {
    async 'the link is spent'({ server, ada }) {
      const { code } = await run<{ code: string }>(ada, 'createTransferLink { code }');
      const change = () => run(server.anonymous, `redeemLink(code: "${code}") { token }`);
      return { path: `/link/#${code}`, asleep: true, change };
    },
  },
  '/new': 'It is a form.',
  '/open': 'It shows a file that the reader gives it.',
  '/players/[id]': {
    'the player ends a game': ({ server, ada }) => ({
      path: `/players/${ada.id}/`,
      change: () => scene.storeGame(server, [ada], { visibility: 'PUBLIC' }),
    }),
  },
  '/privacy': { 'the host changes': rewritten('/privacy/', 'hostedBy') },
  '/questions/[id]': {
    async 'someone else answers'({ server, ada, bo }) {
      const gameId = await scene.storeGame(server, [ada], { seatCount: 8 });
      const events = (await server.services.games.logOf(gameId))?.events.slice() ?? [];
      const lead = events.find((event) => event.type === 'CardPlayed');
      if (!lead) throw new Error('No card was played.');
      const answer = (by: Visitor) =>
        run(by, `answerQuestion(gameId: "${gameId}", step: ${lead.seq}, cards: ["${lead.card}"]) { step }`);
      await answer(ada);
      return { path: `/questions/${gameId}/?step=${lead.seq}`, as: ada, change: () => answer(bo) };
    },
  },
  '/queue': {
    async 'someone else joins'({ ada, bo }) {
      const join = (by: Visitor) => run(by, 'joinQueue(seatCount: 8, rated: false) { status }');
      await join(ada);
      return { path: '/queue/', as: ada, change: () => join(bo) };
    },
  },
  '/rules': 'The rules are part of the app.',
  '/seasons/[id]': {
    async "an organiser's link is spent"({ ada, bo }) {
      const { id, inviteCode } = await run<{ id: string; inviteCode: string }>(
        ada,
        'createSeason(name: "Winter") { id inviteCode }',
      );
      const change = () => run(bo, `becomeOrganiser(seasonId: "${id}", inviteCode: "${inviteCode}") { id }`);
      return { path: `/seasons/${id}/`, as: ada, change };
    },
    async 'an evening is added'({ ada }) {
      const { id } = await run(ada, 'createSeason(name: "Spring") { id }');
      return { path: `/seasons/${id}/`, change: () => createTournament(ada, { seasonId: id }) };
    },
  },
  '/sheets': {
    'another device backs one up': ({ ada }) => ({
      path: '/sheets/',
      as: ada,
      change: () => run(ada, 'saveSheetBackup(id: "a-sheet-from-elsewhere", names: ["Cy"], text: "{}")'),
    }),
  },
  '/sheets/[id]': {
    async 'another phone writes a round'({ bo }) {
      const { id } = await run(bo, 'shareScoreSheet(input: { names: ["A", "B", "C"], rounds: 2 }) { id }');
      return {
        path: `/sheets/${id}/`,
        change: () => run(bo, `recordRound(sheetId: "${id}", round: 1, points: [250, 0, 0]) { id }`),
      };
    },
  },
  '/tables': {
    'a public table opens': ({ bo }) => ({
      path: '/tables/',
      change: () => openTable(bo, { bots: 0, visibility: 'PUBLIC' }),
    }),
  },
  '/tournaments': {
    async 'an organiser renames one'({ ada, bo }) {
      const id = await createTournament(bo);
      await tell(ada, id, 'joinTournament');
      return { path: '/tournaments/', as: ada, change: () => tell(bo, id, 'changeTournament', 'name: "Renamed"') };
    },
  },
  '/tournaments/[id]': {
    async 'the sitting starts under its seating list'({ ada }) {
      const id = await createTournament(ada, { inPerson: true });
      await addEntrants(ada, id, ['A', 'B', 'C', 'D', 'E', 'F']);
      await tell(ada, id, 'drawSeating');
      return {
        path: `/tournaments/${id}/?view=print`,
        as: ada,
        change: () => tell(ada, id, 'startSitting', 'number: 1'),
      };
    },
  },
};
