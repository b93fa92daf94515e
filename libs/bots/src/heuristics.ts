import { draw } from './luck';
import { above, below, type Code, codeAt, type Hands, highest, lowest, NONE, PAYOO } from './masks';
import { SEVEN, SEVEN_BIT, size, SUIT_COUNT } from './masks';
import { cardByCard } from './passing';
import type { Policy } from './policy';
import { mine, owed, type Position, theirs } from './position';
import { anyCard, dearestCard, greedy, random } from './yardsticks';

/** A card and how much it should go, packed so that the greater number wins, and the earlier suit between equals. */
const urgency = (danger: number, suit: number, bit: number): number => ((danger + 64) << 8) | codeAt(7 - suit, bit);

/** For each holding in a classic suit. A table, because the search asks what others would pass all the time. */
const CLASSIC_URGENCY = Int32Array.from({ length: 1024 }, (_, cards) =>
  cards === 0 ? 0 : urgency(highest(cards) + lowest(cards) - 2 * size(cards) + 4, 0, highest(cards)),
);

const classicUrgency = (cards: number, suit: number): number => (CLASSIC_URGENCY[cards] ?? 0) - codeAt(suit, 0);
const payooUrgency = (cards: number): number =>
  cards === 0 ? 0 : urgency(highest(cards) - 2 * size(below(cards, 8)) - 4, PAYOO, highest(cards));

/**
 * Passes high cards that have few low ones to guard them, which also empties short suits. The suits are kept in
 * variables and changed without branching, because the search spends more time here than anywhere.
 */
function pass(dealt: Hands, seat: number, count: number, passed: Hands): void {
  const at = seat * SUIT_COUNT;
  let spades = dealt[at] ?? 0;
  let hearts = dealt[at + 1] ?? 0;
  let diamonds = dealt[at + 2] ?? 0;
  let clubs = dealt[at + 3] ?? 0;
  let payoos = dealt[at + PAYOO] ?? 0;
  for (let left = count; left > 0; left--) {
    const most = Math.max(
      classicUrgency(spades, 0),
      classicUrgency(hearts, 1),
      classicUrgency(diamonds, 2),
      classicUrgency(clubs, 3),
      payooUrgency(payoos),
    );
    const suits = 128 >> ((most >> 5) & 7);
    const bit = most & 31;
    spades ^= (suits & 1) << bit;
    hearts ^= ((suits >> 1) & 1) << bit;
    diamonds ^= ((suits >> 2) & 1) << bit;
    clubs ^= ((suits >> 3) & 1) << bit;
    payoos ^= (suits >> PAYOO) << bit;
  }
  passed[at] = (dealt[at] ?? 0) ^ spades;
  passed[at + 1] = (dealt[at + 1] ?? 0) ^ hearts;
  passed[at + 2] = (dealt[at + 2] ?? 0) ^ diamonds;
  passed[at + 3] = (dealt[at + 3] ?? 0) ^ clubs;
  passed[at + PAYOO] = (dealt[at + PAYOO] ?? 0) ^ payoos;
}

/** Leads the card least likely to take the trick, from a short suit if there is a choice. */
function lead(position: Position): Code {
  let best = NONE;
  let least = Infinity;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const cards = mine(position, suit);
    if (cards === 0) continue;
    const papayoo = suit === position.die ? cards & SEVEN : 0;
    const bit = lowest(cards === papayoo ? cards : cards & ~papayoo);
    const others = theirs(position, suit);
    const under = size(below(others, bit));
    const over = size(above(others, bit));
    const risk = (over === 0 ? 40 : (20 * under) / (under + over)) + size(cards) + (cards === papayoo ? 20 : 0);
    if (risk < least) {
      least = risk;
      best = codeAt(suit, bit);
    }
  }
  return best;
}

/** Ducks as high as it can, and sheds a high card when the trick is free or lost anyway. */
function follow(position: Position, cards: number): number {
  const { ledSuit, topBit } = position;
  const last = position.played === position.seatCount - 1;
  const papayoo = ledSuit === position.die ? cards & SEVEN : 0;
  if (papayoo !== 0 && topBit > SEVEN_BIT) return SEVEN_BIT;
  const safe = cards === papayoo ? cards : cards & ~papayoo;
  if (last && position.pot === 0) return highest(safe);
  const under = below(cards, topBit);
  if (under !== 0) return highest(under);
  const beatable = above(theirs(position, ledSuit), lowest(safe)) !== 0;
  return ledSuit === PAYOO || (!last && beatable) ? lowest(safe) : highest(safe);
}

/** Throws the Papayoo, or else the card most likely to take a trick later. */
function discard(position: Position): Code {
  const { die } = position;
  if (die !== NONE && mine(position, die) & SEVEN) return codeAt(die, SEVEN_BIT);
  let best = NONE;
  let most = -Infinity;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const cards = mine(position, suit);
    if (cards === 0) continue;
    const top = highest(cards);
    const others = theirs(position, suit);
    const exposed = (size(below(others, top)) + 2 * size(below(others, lowest(cards)))) / (size(others) + 1);
    const catchesPapayoo = suit === die && others & SEVEN && top > SEVEN_BIT;
    const danger = exposed * (catchesPapayoo ? 2 : 1) + (suit === PAYOO ? top / 20 : 0);
    if (danger > most) {
      most = danger;
      best = codeAt(suit, top);
    }
  }
  return best;
}

/** A club player's rules of thumb. It counts the cards that have gone. */
export const normal: Policy = {
  pass,
  play(position) {
    if (position.played === 0) return lead(position);
    const cards = owed(position);
    return cards === 0 ? discard(position) : codeAt(position.ledSuit, follow(position, cards));
  },
};

/** A beginner: ducks when it can and throws its dearest card, but counts nothing and often leads without a plan. */
export const easy: Policy = {
  pass: cardByCard((hands, seat, luck) =>
    draw(luck, 3) === 0 ? anyCard(hands, seat, luck) : dearestCard(hands, seat),
  ),
  play(position, luck) {
    if (position.played === 0 && draw(luck, 2) === 0) {
      const suit = random.play(position, luck) >> 5;
      const cards = mine(position, suit) & (suit === position.die ? ~SEVEN : ~0);
      if (cards !== 0) return codeAt(suit, lowest(cards));
    }
    const under = below(owed(position), position.topBit);
    return under === 0 ? greedy.play(position, luck) : codeAt(position.ledSuit, highest(under));
  },
};
