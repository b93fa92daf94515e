import type { DealSets } from '@papayoo/deal-sets';
import type { Preview } from '../../sharing/previews';

const WORDS = {
  en: {
    challenge: (name: string | null) => (name === null ? 'A Papayoo challenge' : `${name} challenges you at Papayoo`),
    daily: (day: string) => `Papayoo’s deals of the day, ${day}`,
    open: (count: number) =>
      `Play the same ${count === 1 ? 'deal' : `${count} deals`} as the others, and compare your points.`,
    closed: 'These deals have closed. See how each player did with the same cards.',
  },
  fr: {
    challenge: (name: string | null) =>
      name === null ? 'Un défi de Papayoo' : `${name} vous lance un défi au Papayoo`,
    daily: (day: string) => `Les donnes du jour de Papayoo, ${day}`,
    open: (count: number) =>
      `Jouez ${count === 1 ? 'la même donne' : `les mêmes ${count} donnes`} que les autres, et comparez vos points.`,
    closed: 'Ces donnes sont closes. Voyez ce que chacun a fait des mêmes cartes.',
  },
};

/** It gives no figure, since anyone's points tell something of the deals. */
export const previewSet =
  (sets: DealSets): Preview =>
  async ({ id, language }, { accounts }) => {
    const set = await sets.find(id);
    if (!set) return null;
    const words = WORDS[language];
    const creator = set.creatorId === null ? null : await accounts.player(set.creatorId);
    const dates = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' });
    return {
      title:
        set.day === null
          ? words.challenge(creator && !creator.isErased ? creator.name : null)
          : words.daily(dates.format(new Date(set.day))),
      description: sets.isClosed(set) ? words.closed : words.open(set.dealCount),
    };
  };
