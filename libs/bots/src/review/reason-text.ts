import type { Card } from '@papayoo/engine';
import { rounded } from '../interval';
import type { Reason } from './reason';

function cause({ code, suit, ...figures }: Reason, played: string, better: string): string {
  const card = figures.card ?? 'a card';
  const points = `about ${figures.played} points after ${played}, against ${figures.better} after ${better}`;
  const cards = suit === 'PAYOO' ? 'Payoos' : (suit ?? '').toLowerCase();
  switch (code) {
    case 'PAPAYOO_RISK': {
      const percent = (chance: number) => `${Math.round(chance * 100)}%`;
      return `After ${played} you take the Papayoo ${percent(figures.played)} of the time, against ${percent(figures.better)} after ${better}.`;
    }
    case 'COSTLY_TRICK':
      return `This trick costs you ${points}.`;
    case 'DUCKED_TRICK':
      return `It was cheaper to pay for this trick: later tricks cost you ${points}.`;
    case 'KEPT_HIGH_CARD':
      return `You kept ${card}, which is high: your ${cards} go on to take ${points}.`;
    case 'MISSED_VOID':
      return `You could have emptied your ${cards}, and thrown cards away on them: later tricks cost you ${points}.`;
    case 'SPENT_LOW_CARD':
      return `You gave up ${card}, a low card that guarded higher ones: your ${cards} go on to take ${points}.`;
    case 'TOOK_LEAD':
      return `You take this trick more often, and must then lead: the tricks that you lead cost you ${points}.`;
    case 'GAVE_UP_LEAD':
      return `You take this trick, and the lead, less often: later tricks cost you ${points}.`;
    case 'SPENT_EXIT':
      return `You gave up ${card}, a low card with which to lose the lead: the tricks that you lead cost you ${points}.`;
    case 'KEPT_SUIT_LONG':
      return `With fewer ${cards} you could have thrown more cards away on them: later tricks cost you ${points}.`;
    case 'LATER_TRICKS':
      return `Your ${cards} go on to take ${points}.`;
    case 'UNEXPLAINED':
      return `No single cause was found. The rest of the round costs you ${points}.`;
  }
}

/** How the cause's figures come to the loss. */
function sum({ points, elsewhere }: Reason): string {
  if (elsewhere === 0) return `That is a loss of ${points} points.`;
  const rest = elsewhere > 0 ? `plus ${elsewhere} lost` : `less ${-elsewhere} saved`;
  return `That is ${points} points, ${rest} elsewhere: a loss of ${rounded(points + elsewhere, 1)}.`;
}

export function reasonText(reason: Reason, playedCards: readonly Card[], betterCards: readonly Card[]): string {
  const name = (cards: readonly Card[]) => `${cards.length > 1 ? 'passing ' : ''}${cards.join(' ')}`;
  return `${cause(reason, name(playedCards), name(betterCards))} ${sum(reason)}`;
}
