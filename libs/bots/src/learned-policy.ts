import { CARD_FEATURES, describeCard, describeSuit, describeTurn, features } from './card-features';
import { normal } from './heuristics';
import { below, type Code, codeAt, highest, lowest, NONE, SEVEN, SUIT_COUNT } from './masks';
import type { Policy } from './policy';
import { mine, owed, type Position } from './position';
import { scoreOf, type Tables, tablesOf } from './tables';
import learned from './weights.json' with { type: 'json' };

const IN_ANY_SUIT = [
  ['card', 'length', 'others'],
  ['card', 'under', 'over', 'voids'],
  ['card', 'length', 'underLow', 'underSecond'],
  ['card', 'length', 'underHigh'],
  ['card', 'rank', 'length'],
  ['card', 'stage', 'exits', 'payooRisk'],
  ['suit', 'seats', 'others', 'under'],
] as const;

/** A set of tables for each kind of turn. bench/tune.ts learns their cells. */
export const CARD_TABLES = {
  lead: tablesOf(
    CARD_FEATURES,
    [...IN_ANY_SUIT, ['card', 'papayoo', 'ownVoids', 'length'], ['suit', 'pointsOut', 'under', 'over']],
    learned.lead,
  ),
  follow: tablesOf(
    CARD_FEATURES,
    [
      ['card', 'wins', 'after', 'pot'],
      ['card', 'wins', 'after', 'others'],
      ['card', 'wins', 'length', 'underLow'],
      ['card', 'length', 'underSecond', 'over'],
      ['card', 'wins', 'rank', 'after'],
      ['suit', 'wins', 'exits', 'stage', 'payooRisk'],
      ['suit', 'after', 'under', 'over', 'wins'],
      ['suit', 'wins', 'voidsAfter', 'pointsOut', 'seats'],
      ['wins', 'pot', 'length', 'underHigh'],
    ],
    learned.follow,
  ),
  discard: tablesOf(CARD_FEATURES, [...IN_ANY_SUIT, ['suit', 'underLow', 'others', 'voids']], learned.discard),
};

export const tablesFor = (position: Position): Tables =>
  position.played === 0 ? CARD_TABLES.lead : owed(position) === 0 ? CARD_TABLES.discard : CARD_TABLES.follow;

/** The few cards of a suit that are worth a thought, as a mask. */
function candidates(position: Position, suit: number, cards: number): number {
  const papayoo = suit === position.die ? cards & SEVEN : 0;
  const plain = cards === papayoo ? cards : cards & ~papayoo;
  const high = 1 << highest(plain);
  if (position.played === 0) return high | (plain & -plain);
  if (suit !== position.ledSuit) return high | papayoo;
  const under = below(cards, position.topBit);
  return high | (under === 0 ? plain & -plain : (1 << highest(under)) | (under & papayoo));
}

/** The candidate with the highest score. `onCard` hears of each one while `features` describes it. */
export function bestCard(position: Position, onCard?: (code: Code, score: number) => void): Code {
  const tables = tablesFor(position);
  const following = tables === CARD_TABLES.follow;
  const first = following ? position.ledSuit : 0;
  if (following && !onCard) {
    const only = candidates(position, first, owed(position));
    if ((only & (only - 1)) === 0) return codeAt(first, highest(only));
  }
  const exits = describeTurn(position);
  let best = NONE;
  let most = -Infinity;
  for (let suit = first; suit < (following ? first + 1 : SUIT_COUNT); suit++) {
    const cards = mine(position, suit);
    if (cards === 0) continue;
    describeSuit(position, suit, exits);
    for (let rest = candidates(position, suit, cards); rest !== 0; rest &= rest - 1) {
      describeCard(position, suit, lowest(rest));
      const score = scoreOf(tables, features);
      onCard?.(codeAt(suit, lowest(rest)), score);
      if (score > most) {
        most = score;
        best = codeAt(suit, lowest(rest));
      }
    }
  }
  return best;
}

/** How the search expects to play its own later cards. */
export const learnedPolicy: Policy = { pass: normal.pass, play: (position) => bestCard(position) };
