import type { View } from '@papayoo/engine';
import { evidenceIn } from './evidence';
import { guessFor } from './guess';
import { draw, fraction, type Luck } from './luck';
import { type Code, NONE, SUIT_COUNT } from './masks';
import type { Policy } from './policy';
import { historyOf, type Position } from './position';
import { drawStyle, FIRST_IMPRESSION, STRICT, type Style } from './styles';

/**
 * A guess at the hidden hands, the hidden écarts and each opponent's style. It wanders by swapping cards (a Metropolis
 * chain), staying longest on the guesses that best explain the round so far. Every guess fits the known voids and the
 * viewer's own écart.
 */
export interface Belief {
  /** Starts again from a guess that owes nothing to the last. */
  restart(): void;
  /** Wanders on, and writes the guess into a position of the present moment, and the opponents' ways into `policies`. */
  imagine(position: Position, policies: Policy[]): void;
}

interface Opponent {
  readonly seat: number;
  style: Style;
  /** How many cards of its écart were its habit's, and the chance of its plays. */
  shared: number;
  plays: number;
  /** The same, under the swap that is on trial. */
  nextShared: number;
  nextPlays: number;
}

const UNKNOWN = -1;
const SWAPS_PER_RESTYLE = 8;
/**
 * After a restart the guess settles, for as long as so many deals take. Styles are held at first, since hands scattered
 * at random would make everyone look erratic. It looks for a deal that explains every card before it allows for slips.
 */
const SETTLING_DEALS = { firstImpression: 12, strict: 20, free: 6 };
/** How many times as often a card that is still in play is picked for a swap. */
const UNPLAYED_WEIGHT = 5;
/** Players at one table are often alike. With this many fellows, one is as likely to share a style as to draw its own. */
const INDEPENDENCE = 1;

/** `swaps` are tried from one imagined deal to the next. More cost time, and make the deals less alike. */
export function beliefOf(view: View, viewer: number, luck: Luck, swaps: number): Belief {
  const { passCount } = view;
  const guess = guessFor(view, viewer);
  const evidence = evidenceIn(view, guess);
  const played = historyOf(view);
  const pool = guess.hidden.flatMap((code) => Array<Code>(played.includes(code) ? 1 : UNPLAYED_WEIGHT).fill(code));
  const table = view.seats.map((_, seat): Opponent => {
    return { seat, style: FIRST_IMPRESSION, shared: 0, plays: 0.5, nextShared: 0, nextPlays: 0.5 };
  });
  const opponents = table.filter(({ seat }) => seat !== viewer);

  function setStyle(opponent: Opponent, style: Style) {
    opponent.style = style;
    opponent.shared = evidence.sharedWithHabit(style, opponent.seat);
    opponent.plays = evidence.ofPlays(style, opponent.seat);
  }

  /** How many times likelier the swap on trial makes a seat's écart. */
  function passOdds(opponent: Opponent): number {
    const { style, seat, shared } = opponent;
    opponent.nextShared = evidence.sharedWithHabit(style, seat);
    return evidence.ofPass(style, opponent.nextShared) / evidence.ofPass(style, shared);
  }

  /** No chance is above 1, so the first card that takes their product under what is needed settles the matter. */
  function acceptsPlays(): boolean {
    let needed = fraction(luck);
    for (const opponent of opponents) {
      opponent.nextPlays = guess.alters(opponent.seat) ? UNKNOWN : opponent.plays;
      if (opponent.nextPlays === UNKNOWN) needed *= opponent.plays;
    }
    for (const opponent of opponents) {
      if (opponent.nextPlays !== UNKNOWN) continue;
      opponent.nextPlays = evidence.ofPlays(opponent.style, opponent.seat, needed);
      if (opponent.nextPlays <= needed) return false;
      needed /= opponent.nextPlays;
    }
    for (const opponent of opponents) opponent.plays = opponent.nextPlays;
    return true;
  }

  /** Judging the écarts and then the plays gives the same distribution, and most swaps fail the cheaper test. */
  function swapPlaces(a: Code, b: Code, first: Opponent, second: Opponent) {
    if (!guess.mayExchange(a, b)) return;
    guess.exchange(a, b);
    const needed = fraction(luck) / passOdds(first);
    const withinReach = needed < 1 || second.shared < passCount;
    const accepted = withinReach && needed < (first === second ? 1 : passOdds(second)) && acceptsPlays();
    guess.settle(a, b, accepted);
    if (!accepted) return;
    first.shared = first.nextShared;
    second.shared = second.nextShared;
  }

  function passesAgain({ style, seat }: Opponent): boolean {
    style.habit?.pass(guess.dealt, seat, passCount, guess.passed, luck);
    return guess.fits(seat);
  }

  /** Two seats that passed just as their habits would are dealt each other's card, and pass again: a longer stride. */
  function swapInDeal(a: Code, b: Code, first: Opponent, second: Opponent) {
    if (first === second || first.shared < passCount || second.shared < passCount) return;
    if (!guess.mayBeDealt(first.seat, b) || !guess.mayBeDealt(second.seat, a)) return;
    guess.exchange(a, b);
    guess.settle(a, b, passesAgain(first) && passesAgain(second) && acceptsPlays());
  }

  function swap(how: typeof swapPlaces) {
    const a = pool[draw(luck, pool.length)] ?? NONE;
    const b = pool[draw(luck, pool.length)] ?? NONE;
    const first = table[guess.dealtTo(a)];
    const second = table[guess.dealtTo(b)];
    if (first && second) how(a, b, first, second);
  }

  function restyle() {
    const at = draw(luck, opponents.length);
    const step = 1 + draw(luck, opponents.length - 1 + INDEPENDENCE);
    const opponent = opponents[at];
    const style = (step < opponents.length && opponents[(at + step) % opponents.length]?.style) || drawStyle(luck);
    if (!opponent || style === opponent.style) return;
    const needed = fraction(luck) * opponent.plays * evidence.ofPass(opponent.style, opponent.shared);
    const pass = evidence.ofPass(style, evidence.sharedWithHabit(style, opponent.seat));
    if (needed < pass && needed < pass * evidence.ofPlays(style, opponent.seat)) setStyle(opponent, style);
  }

  function wander(deals: number, held?: Style) {
    if (held) for (const opponent of opponents) setStyle(opponent, held);
    for (let done = 0; done < deals * swaps; done += 2) {
      swap(swapPlaces);
      swap(held === FIRST_IMPRESSION ? swapPlaces : swapInDeal);
      if (!held && done % SWAPS_PER_RESTYLE === 0) restyle();
    }
  }

  return {
    restart() {
      guess.scatter(luck);
      wander(SETTLING_DEALS.firstImpression, FIRST_IMPRESSION);
      wander(SETTLING_DEALS.strict, STRICT);
      wander(SETTLING_DEALS.free);
    },
    imagine({ hands, unplayed }, policies) {
      wander(1);
      for (const { seat, style } of opponents) {
        policies[seat] = style.policy;
        for (let suit = 0; suit < SUIT_COUNT; suit++) {
          hands[seat * SUIT_COUNT + suit] = guess.began(seat, suit) & (unplayed[suit] ?? 0);
        }
      }
    },
  };
}
