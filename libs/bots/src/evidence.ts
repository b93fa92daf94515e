import { handSizeFor, type View } from '@papayoo/engine';
import type { Guess } from './guess';
import { luckFrom } from './luck';
import { type Code, emptyHands, held, size, SUIT_COUNT, suitIn } from './masks';
import { copyPosition, emptyPosition, historyOf, openingOf, owed, play, type Position } from './position';
import { type Style, STYLES } from './styles';

/** How well a guess at a seat's cards, with a style, explains what that seat did. */
export interface Evidence {
  /** The chance of the cards that the seat has played. It stops counting once that is no more than `needed`. */
  ofPlays(style: Style, seat: number, needed?: number): number;
  /** How many cards of the seat's écart the style's habit would have passed too. */
  sharedWithHabit(style: Style, seat: number): number;
  /** The chance of one particular écart that shares so many. */
  ofPass(style: Style, shared: number): number;
}

interface Turn {
  readonly before: Position;
  readonly code: Code;
}

function turnsBySeat(view: View): Turn[][] {
  const turns = view.seats.map((): Turn[] => []);
  const position = openingOf(view);
  for (const code of historyOf(view)) {
    const before = emptyPosition(position.seatCount);
    copyPosition(position, before);
    turns[position.turn]?.push({ before, code });
    play(position, code);
  }
  return turns;
}

const choose = (from: number, count: number): number =>
  count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;

/** Not `**`, whose last bit JavaScript leaves to each engine: a pinned version must play the same everywhere. */
const power = (base: number, times: number): number => (times === 0 ? 1 : base * power(base, times - 1));

/** The chance of one particular écart, by how many cards it shares with the habit's. */
function passChances({ passOdds }: Style, handSize: number, passCount: number): number[] {
  const odds = Array.from({ length: passCount + 1 }, (_, shared) => power(passOdds, shared));
  const ways = (shared: number) => choose(passCount, shared) * choose(handSize - passCount, passCount - shared);
  const total = odds.reduce((sum, each, shared) => sum + each * ways(shared), 0);
  return odds.map((each) => each / total);
}

export function evidenceIn(view: View, guess: Guess): Evidence {
  const { passCount } = view;
  const turns = turnsBySeat(view);
  const chances = STYLES.map((style) => passChances(style, handSizeFor(view.seats.length), passCount));
  const habitual = emptyHands(view.seats.length);
  const hand = emptyHands(1);
  // Habits draw nothing from it.
  const luck = luckFrom(0);

  return {
    ofPlays({ habit, slip }, seat, needed = 0) {
      let chance = 1;
      for (let suit = 0; suit < SUIT_COUNT; suit++) hand[suit] = guess.began(seat, suit);
      for (const { before, code } of turns[seat] ?? []) {
        // A seat that followed suit chose among that suit alone.
        const followed = before.played > 0 && suitIn(code) === before.ledSuit;
        const last = followed ? before.ledSuit : SUIT_COUNT - 1;
        for (let suit = followed ? last : 0; suit <= last; suit++) {
          before.hands[seat * SUIT_COUNT + suit] = (hand[suit] ?? 0) & (before.unplayed[suit] ?? 0);
        }
        const choices = followed ? size(owed(before)) : before.tricksLeft;
        if (choices > 1) chance *= slip / choices + (habit?.play(before, luck) === code ? 1 - slip : 0);
        if (chance <= needed) break;
      }
      return chance;
    },

    sharedWithHabit({ habit }, seat) {
      if (!habit) return 0;
      habit.pass(guess.dealt, seat, passCount, habitual, luck);
      let shared = 0;
      for (let suit = 0; suit < SUIT_COUNT; suit++) {
        shared += size(held(habitual, seat, suit) & held(guess.passed, seat, suit));
      }
      return shared;
    },

    ofPass: (style, shared) => chances[STYLES.indexOf(style)]?.[shared] ?? 1,
  };
}
