import { seatAt, type View } from '@papayoo/engine';
import { evidenceIn } from './evidence';
import { type HiddenCard, hiddenFrom, scatter } from './hidden';
import { draw, fraction, type Luck } from './luck';
import { codeOf, emptyHands, SUIT_COUNT, toggle } from './masks';
import type { Policy } from './policy';
import type { Position } from './position';
import { drawStyle, type Style } from './styles';

/**
 * A guess at the hidden hands, the hidden écarts and each opponent's style. It wanders by swapping cards (a Metropolis
 * chain), staying longest on the guesses that best explain the round so far. Every guess fits the known voids and the
 * viewer's own écart.
 */
export interface Belief {
  /** Starts again from a guess that owes nothing to the last. */
  restart(): void;
  wander(swaps: number): void;
  /** Writes the guess into a position of the present moment, and the opponents' ways into `policies`. */
  reveal(position: Position, policies: Policy[]): void;
}

interface Opponent {
  readonly seat: number;
  style: Style;
  /** The chances of its plays and of its écart under the present guess. */
  plays: number;
  pass: number;
}

const SETTLING_SWAPS = 400;
const SWAPS_PER_RESTYLE = 12;

export function beliefOf(view: View, viewer: number, luck: Luck): Belief {
  const seatCount = view.seats.length;
  const hidden = hiddenFrom(view, viewer);
  const { cards } = hidden;
  const evidence = evidenceIn(view);
  const kept = emptyHands(seatCount);
  const received = emptyHands(seatCount);
  const targetOf = (seat: number) => (seat + view.passOffset) % seatCount;
  const table = view.seats.map((_, seat): Opponent => ({ seat, style: drawStyle(luck), plays: 1, pass: 1 }));
  const opponents = table.filter(({ seat }) => seat !== viewer);

  const ofPlays = (seat: number, style: Style) => evidence.ofPlays(style, seat, kept, received);
  const ofPass = (seat: number, style: Style) => evidence.ofPass(style, seat, targetOf(seat), kept, received);
  const flip = (code: number, at: HiddenCard) => toggle(at.received ? received : kept, at.seat, code);
  const dealtTo = (card: HiddenCard) =>
    table[(card.seat + (card.received ? seatCount - view.passOffset : 0)) % seatCount];

  function setStyle(opponent: Opponent, style: Style) {
    opponent.style = style;
    opponent.plays = ofPlays(opponent.seat, style);
    opponent.pass = ofPass(opponent.seat, style);
  }

  function exchange(a: HiddenCard, b: HiddenCard) {
    flip(a.code, a);
    flip(b.code, a);
    flip(a.code, b);
    flip(b.code, b);
    const { seat, received: came } = a;
    a.seat = b.seat;
    a.received = b.received;
    b.seat = seat;
    b.received = came;
  }

  /** Whether to keep a swap just made. Two stages give the same distribution, and most swaps fail the cheaper one. */
  function accepts(a: HiddenCard, b: HiddenCard): boolean {
    const holderA = table[a.seat];
    const holderB = table[b.seat];
    const passerA = dealtTo(a);
    const passerB = dealtTo(b);
    if (!holderA || !holderB || !passerA || !passerB) return false;
    const passA = ofPass(passerA.seat, passerA.style);
    const passB = passerA === passerB ? passA : ofPass(passerB.seat, passerB.style);
    const passRatio = (passA / passerA.pass) * (passerA === passerB ? 1 : passB / passerB.pass);
    if (fraction(luck) > passRatio) return false;
    if (holderA !== holderB) {
      const playsA = ofPlays(holderA.seat, holderA.style);
      const playsB = ofPlays(holderB.seat, holderB.style);
      if (fraction(luck) * holderA.plays * holderB.plays > playsA * playsB) return false;
      holderA.plays = playsA;
      holderB.plays = playsB;
    }
    passerA.pass = passA;
    passerB.pass = passB;
    return true;
  }

  function swap(swaps: number) {
    for (let done = 0; done < swaps; done++) {
      const a = cards[draw(luck, cards.length)];
      const b = cards[draw(luck, cards.length)];
      if (!a || !b || (a.seat === b.seat && a.received === b.received)) continue;
      if (!((a.seats >> b.seat) & (b.seats >> a.seat) & 1)) continue;
      exchange(a, b);
      if (!accepts(a, b)) exchange(a, b);
    }
  }

  function wander(swaps: number) {
    for (let left = swaps; left > 0; left -= SWAPS_PER_RESTYLE) {
      swap(SWAPS_PER_RESTYLE);
      const opponent = opponents[draw(luck, opponents.length)];
      if (!opponent) continue;
      const style = drawStyle(luck);
      if (style === opponent.style) continue;
      const chance = ofPlays(opponent.seat, style) * ofPass(opponent.seat, style);
      if (fraction(luck) * opponent.plays * opponent.pass < chance) setStyle(opponent, style);
    }
  }

  return {
    wander,
    restart() {
      const own = seatAt(view, viewer + 1);
      kept.fill(0);
      received.fill(0);
      for (const card of own.passed ?? []) toggle(received, targetOf(viewer), codeOf(card));
      for (const card of own.received ?? []) toggle(received, viewer, codeOf(card));
      scatter(hidden, luck);
      for (const card of cards) flip(card.code, card);
      // Styles wait until the cards have settled: hands scattered at random would make everyone look erratic.
      for (const opponent of opponents) setStyle(opponent, drawStyle(luck));
      swap(SETTLING_SWAPS);
      wander(SETTLING_SWAPS);
    },
    reveal({ hands, unplayed }, policies) {
      for (const { seat, style } of opponents) {
        policies[seat] = style.policy;
        for (let suit = 0, index = seat * SUIT_COUNT; suit < SUIT_COUNT; suit++, index++) {
          hands[index] = ((kept[index] ?? 0) | (received[index] ?? 0)) & (unplayed[suit] ?? 0);
        }
      }
    },
  };
}
