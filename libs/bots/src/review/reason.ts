import { type Card, rankOf, seatAt, type Suit, suitOf, SUITS, type View } from '@papayoo/engine';
import { rounded } from '../interval';
import { cardOf } from '../masks';
import { type Estimate, expectedOf } from './estimate';

export const REASON_CODES = ['PAPAYOO_RISK', 'COSTLY_TRICK', 'MISSED_VOID', 'KEPT_HIGH_CARD', 'LATER_TRICKS'] as const;
export type ReasonCode = (typeof REASON_CODES)[number];

/** Why another move was better: a code and its facts, so that a client can word it in any language. */
export interface Reason {
  readonly code: ReasonCode;
  /** A figure for the move made and the same for the better one: a chance for PAPAYOO_RISK, and otherwise points. */
  readonly played: number;
  readonly better: number;
  readonly suit: Suit | null;
  readonly card: Card | null;
}

/** Names what accounts for at least half of the loss, or else what the better move does that the other does not. */
export function reasonFor(view: View, seat: number, played: Estimate, better: Estimate): Reason {
  const reason = (code: ReasonCode, figure: (estimate: Estimate) => number, facts: Partial<Reason> = {}): Reason => {
    const digits = code === 'PAPAYOO_RISK' ? 2 : 1;
    const figures = { played: rounded(figure(played), digits), better: rounded(figure(better), digits) };
    return { code, ...figures, suit: null, card: null, ...facts };
  };
  const half = (expectedOf(played) - expectedOf(better)) / 2;
  const passing = view.phase === 'PASSING';
  if ((played.papayooChance - better.papayooChance) * 40 >= half) {
    return reason('PAPAYOO_RISK', (estimate) => estimate.papayooChance);
  }
  if (!passing && played.trickPoints - better.trickPoints >= half) {
    return reason('COSTLY_TRICK', (estimate) => estimate.trickPoints);
  }

  const later = (estimate: Estimate) => expectedOf(estimate) - (passing ? 0 : estimate.trickPoints);
  const hand = seatAt(view, seat).hand ?? [];
  const gone = played.choice.map(cardOf);
  const shouldGo = better.choice.map(cardOf);
  const empties = (cards: Card[], suit: Suit) => hand.every((card) => suitOf(card) !== suit || cards.includes(card));
  const suit = SUITS.find((each) => empties(shouldGo, each) && !empties(gone, each));
  if (suit) return reason('MISSED_VOID', later, { suit });

  const [card] = shouldGo.filter((each) => !gone.includes(each)).sort((a, b) => heightOf(b) - heightOf(a));
  const spent = Math.min(...gone.filter((each) => !shouldGo.includes(each)).map(heightOf));
  if (card && heightOf(card) > Math.max(spent, 0.5)) return reason('KEPT_HIGH_CARD', later, { card });
  return reason('LATER_TRICKS', later);
}

const heightOf = (card: Card): number => rankOf(card) / (suitOf(card) === 'PAYOO' ? 20 : 10);

export function reasonText(reason: Reason, playedCards: readonly Card[], betterCards: readonly Card[]): string {
  const name = (cards: readonly Card[]) => `${cards.length > 1 ? 'passing ' : ''}${cards.join(' ')}`;
  const [played, better] = [name(playedCards), name(betterCards)];
  const later = `about ${reason.played} points in later tricks, against ${reason.better} after ${better}`;
  switch (reason.code) {
    case 'PAPAYOO_RISK': {
      const percent = (chance: number) => `${Math.round(chance * 100)}%`;
      return `After ${played} you take the Papayoo ${percent(reason.played)} of the time, against ${percent(reason.better)} after ${better}.`;
    }
    case 'COSTLY_TRICK':
      return `This trick costs you about ${reason.played} points with ${played}, against ${reason.better} with ${better}.`;
    case 'MISSED_VOID':
      return `You could have emptied your ${reason.suit === 'PAYOO' ? 'Payoos' : (reason.suit ?? 'suit').toLowerCase()}: you take ${later}.`;
    case 'KEPT_HIGH_CARD':
      return `You kept ${reason.card ?? 'a card'}, which is high: you take ${later}.`;
    case 'LATER_TRICKS':
      return `After ${played} you take ${later}.`;
  }
}
