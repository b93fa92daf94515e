import { seatAt } from '@papayoo/engine';
import { questionAt } from '@papayoo/review';
import { picturePath, searchOf, viewFromOutside } from '../../sharing/outside';
import type { Preview } from '../../sharing/previews';

const WORDS = {
  en: {
    title: 'What would you play?',
    pitch: (name: string) => `Take the place of ${name} in a game of Papayoo, choose, and compare with the others.`,
  },
  fr: {
    title: 'Que joueriez-vous ?',
    pitch: (name: string) => `Remplacez ${name} dans une partie de Papayoo, choisissez, et comparez avec les autres.`,
  },
};

/** Its picture is of the step before the move, as that seat saw it, so that it gives no answer away. */
export const previewQuestion: Preview = async ({ id, step, language }, core) => {
  const view = await viewFromOutside(core, id);
  const question = view && step !== null && questionAt(view, step);
  if (!question) return null;
  const before = { step: question.step - 1, seat: question.seat };
  const { name } = await core.accounts.player(seatAt(view.stateAt(before.step), before.seat).playerId ?? '');
  const { title, pitch } = WORDS[language];
  return { title, description: pitch(name), picture: picturePath(id, before, language), search: searchOf({ step }) };
};
