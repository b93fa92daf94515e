import { draw, type Luck } from './luck';
import { below, type Code, codeAt, type Hands, held, highest, lowest, NONE, nth, PAYOO } from './masks';
import { SEVEN, SEVEN_BIT, size, SUIT_COUNT } from './masks';
import { cardByCard } from './passing';
import type { Policy } from './policy';
import { mine, owed, type Position } from './position';

export function anyCard(hands: Hands, seat: number, luck: Luck): Code {
  let count = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) count += size(held(hands, seat, suit));
  let index = draw(luck, count);
  let suit = 0;
  while (suit < PAYOO && index >= size(held(hands, seat, suit))) index -= size(held(hands, seat, suit++));
  return codeAt(suit, nth(held(hands, seat, suit), index));
}

/** Every legal move is as likely as any other. A fixed yardstick: never improve it. */
export const random: Policy = {
  pass: cardByCard(anyCard),
  play(position, luck) {
    const cards = owed(position);
    if (cards === 0) return anyCard(position.hands, position.turn, luck);
    return codeAt(position.ledSuit, nth(cards, draw(luck, size(cards))));
  },
};

/** By points and then by rank. Between equals, the later suit is the higher. */
function highestCard(hands: Hands, seat: number, die: number): Code {
  if (die !== NONE && held(hands, seat, die) & SEVEN) return codeAt(die, SEVEN_BIT);
  if (held(hands, seat, PAYOO) !== 0) return codeAt(PAYOO, highest(held(hands, seat, PAYOO)));
  let best = 0;
  for (let suit = 1; suit < PAYOO; suit++) {
    if (highest(held(hands, seat, suit)) >= highest(held(hands, seat, best))) best = suit;
  }
  return codeAt(best, highest(held(hands, seat, best)));
}

/** Before the die is rolled. */
export const dearestCard = (hands: Hands, seat: number): Code => highestCard(hands, seat, NONE);

function lowestCard(position: Position): Code {
  let best = NONE;
  for (let suit = 0; suit < PAYOO; suit++) {
    const cards = mine(position, suit) & (suit === position.die ? ~SEVEN : ~0);
    if (cards !== 0 && (best === NONE || lowest(cards) < (best & 31))) best = codeAt(suit, lowest(cards));
  }
  if (best !== NONE) return best;
  const payoos = mine(position, PAYOO);
  return payoos === 0 ? codeAt(position.die, SEVEN_BIT) : codeAt(PAYOO, lowest(payoos));
}

/** The policy of the open-source bot yoyonel/2018_papayoo. A fixed yardstick: never improve it. */
export const greedy: Policy = {
  pass: cardByCard(dearestCard),
  play(position) {
    if (position.played === 0) return lowestCard(position);
    const cards = owed(position);
    if (cards === 0) return highestCard(position.hands, position.turn, position.die);
    const { ledSuit, ledBit } = position;
    const papayoo = ledSuit === position.die ? cards & SEVEN : 0;
    // "Below" goes by rank, and "highest" by points first.
    const under = below(cards, ledBit);
    if (under !== 0) return codeAt(ledSuit, highest(under & papayoo || under));
    return codeAt(ledSuit, highest(cards === papayoo ? cards : cards & ~papayoo));
  },
};
