import type { GameView } from '@papayoo/games';
import type { Core } from './capability';
import {
  type Language,
  NO_PLACE,
  type Place,
  picturePath,
  placeIn,
  searchOf,
  viewFromOutside,
} from './sharing/outside';
import { type LinkPreview, type Preview, previewWith } from './sharing/previews';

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
    replay: (names: string) => `Revoyez, carte par carte, la partie entre ${names}.`,
  },
};

/** A link to a moment has that moment's picture. */
function momentIn(view: GameView, asked: Place, language: Language): Partial<LinkPreview> {
  if (asked.step === null && asked.seat === null) return {};
  const place = placeIn(view, asked);
  return { picture: picturePath(view.id, place, language), search: searchOf(place) };
}

const previewGame: Preview = async ({ id, language, ...place }, core) => {
  const view = await viewFromOutside(core, id);
  if (!view) return null;
  const words = WORDS[language];
  const { status, standings, round, creator, belongsTo, seatCount } = view.summary();
  const players = await Promise.all(standings.map(async ({ playerId }) => core.accounts.player(playerId)));
  const names = new Intl.ListFormat(language).format(players.map(({ name }) => name));
  const host = players.find((player) => player.id === creator) ?? players.find(({ isBot }) => !isBot);
  if (status === 'OPEN' && host && belongsTo === null) {
    return { title: words.OPEN(host.name), description: words.seats(standings.length, seatCount) };
  }
  if (round === 0) return null;
  const moment = { embeds: true, ...momentIn(view, place, language) };
  if (status === 'RUNNING') return { title: words.RUNNING, description: words.round(names, round), ...moment };
  return { title: words.ENDED, description: words.replay(names), picture: '/pictures/replay.png', ...moment };
};

/** A game that no visitor may see, even with its code in the link, reads exactly as one that does not exist. */
export const createGamePreviews =
  (core: Core) =>
  async (id: string, language: Language, place = NO_PLACE): Promise<LinkPreview & { isKnown: boolean }> => {
    const known = await previewWith(previewGame, { id, language, ...place }, core);
    return { title: WORDS[language].unnamed, description: WORDS[language].pitch, ...known, isKnown: known !== null };
  };
