import { type Code, codeAt, codesIn, type Hands, held, highest, PAYOO, SEVEN, SUIT_COUNT } from './masks';
import { mine, owed, type Position, theirs } from './position';
import type { Choice } from './trials';

/**
 * The legal cards, grouped where the rules cannot tell them apart: of one suit, worth nothing, and with no card between
 * them that is in another hand or winning the trick. Each group runs upwards.
 */
export function equivalentCards(position: Position): Code[][] {
  const following = owed(position) !== 0;
  const groups: Code[][] = [];
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    if (following && suit !== position.ledSuit) continue;
    const cards = mine(position, suit);
    const scoring = suit === PAYOO ? cards : suit === position.die ? cards & SEVEN : 0;
    const rivals = theirs(position, suit) | (following ? 1 << position.topBit : 0);
    let group: Code[] | null = null;
    for (let bit = 0; bit <= highest(cards); bit++) {
      if (((rivals | scoring) >> bit) & 1) group = null;
      if (!((cards >> bit) & 1)) continue;
      if (!group) groups.push((group = []));
      group.push(codeAt(suit, bit));
      if ((scoring >> bit) & 1) group = null;
    }
  }
  return groups;
}

/** Every écart that takes cards from the top of each suit: at most 126, where a hand of 15 allows 3,003. */
export function topPasses(hands: Hands, seat: number, count: number, suit = 0): Choice[] {
  if (count === 0) return [[]];
  if (suit === SUIT_COUNT) return [];
  const cards = codesIn(Int32Array.of(held(hands, seat, suit)), 0).map((bit) => codeAt(suit, bit));
  return Array.from({ length: Math.min(count, cards.length) + 1 }, (_, taken) =>
    topPasses(hands, seat, count - taken, suit + 1).map((rest) => [...cards.slice(cards.length - taken), ...rest]),
  ).flat();
}

export const isSame = (a: Choice, b: Choice): boolean => a.every((code) => b.includes(code));
