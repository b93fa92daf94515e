import { setTimeout as delay } from 'node:timers/promises';
import type { Summary } from '@papayoo/games';
import type { Core } from './capability';
import type { DescribeGame, LinkPreview } from './transport/http/link-preview';

/** The page is worth more than its preview, so a slow database is not waited for. */
const PATIENCE_MS = 500;

const WORDS = {
  en: {
    unnamed: 'A game of Papayoo',
    pitch: 'The card game where nobody wants the points. Open the link to play or watch, with no app to install.',
    OPEN: (host: string) => `${host} invites you to play Papayoo`,
    RUNNING: 'Watch a game of Papayoo',
    ENDED: 'Replay a game of Papayoo',
    seats: (taken: number, all: number) => `Seats taken: ${taken} of ${all}. Open the link to sit down.`,
    round: (names: string, round: number) => `${names} are playing round ${round}.`,
    replay: (names: string) => `Step through every card that ${names} played.`,
  },
  fr: {
    unnamed: 'Une partie de Papayoo',
    pitch:
      'Le jeu de cartes où personne ne veut des points. Ouvrez le lien pour jouer ou regarder, sans rien installer.',
    OPEN: (host: string) => `${host} vous invite à jouer au Papayoo`,
    RUNNING: 'Regarder une partie de Papayoo',
    ENDED: 'Revoir une partie de Papayoo',
    seats: (taken: number, all: number) => `Places prises : ${taken} sur ${all}. Ouvrez le lien pour vous asseoir.`,
    round: (names: string, round: number) => `${names} jouent la manche ${round}.`,
    replay: (names: string) => `Revoyez, carte par carte, la partie de ${names}.`,
  },
};

/**
 * Chat apps keep a preview on servers of their own. So a private game, even with its code, one whose deals are shared and
 * any game of a members-only site read exactly as a game that does not exist. No preview gives a score, which a ruling could change.
 */
export function createGamePreviews({ games, accounts }: Pick<Core, 'games' | 'accounts'>): DescribeGame {
  async function describe(game: Summary | undefined, language: 'en' | 'fr'): Promise<Partial<LinkPreview>> {
    if (!game || game.visibility === 'PRIVATE' || game.setId !== null) return {};
    const words = WORDS[language];
    const { status, standings, round } = game;
    const players = await Promise.all(standings.map(async ({ playerId }) => accounts.player(playerId)));
    const names = new Intl.ListFormat(language).format(players.map(({ name }) => name));
    const host = players.find(({ id }) => id === game.creator) ?? players.find(({ isBot }) => !isBot);
    if (status === 'OPEN' && host && game.belongsTo === null) {
      return { title: words.OPEN(host.name), description: words.seats(standings.length, game.seatCount) };
    }
    if (round === 0) return {};
    if (status === 'RUNNING') return { title: words.RUNNING, description: words.round(names, round) };
    return { title: words.ENDED, description: words.replay(names), picture: '/pictures/replay.png' };
  }

  return async (gameId, language) => {
    const described = accounts.admission
      .current()
      .then((admission) => (admission === 'MEMBERS_ONLY' ? [] : games.summaries([gameId])))
      .then(([game]) => describe(game, language));
    const known = await Promise.race([described.catch(() => ({})), delay(PATIENCE_MS, {}, { ref: false })]);
    const { unnamed: title, pitch: description } = WORDS[language];
    return { title, description, picture: '/pictures/table.png', ...known };
  };
}
