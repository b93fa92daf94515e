import { seatAt, type View } from '@papayoo/engine';
import { hiddenFrom, scatter } from './hidden';
import type { Luck } from './luck';
import { type Code, codeAt, codeOf, emptyHands, type Hands, handOf, held, holds, SUIT_COUNT, toggle } from './masks';

/** Who was dealt each card, and which cards they passed. A change is on trial until it is kept or undone. */
export interface Guess {
  readonly dealt: Hands;
  readonly passed: Hands;
  /** The cards that were never in the viewer's hand. */
  readonly hidden: readonly Code[];
  /** Places them at random, each where it may be. */
  scatter(luck: Luck): void;
  dealtTo(code: Code): number;
  /** Whether the seat could have kept the card, or passed it on. */
  mayBeDealt(seat: number, code: Code): boolean;
  /** Whether the cards are in different places, and each may be in the other's. */
  mayExchange(a: Code, b: Code): boolean;
  /** Puts each card in the other's place. Until `settle`, only the two seats' écarts may change again. */
  exchange(a: Code, b: Code): void;
  /** Whether all that a seat keeps and passes may be where it goes. */
  fits(seat: number): boolean;
  /** What a seat held of a suit as the tricks began. */
  began(seat: number, suit: number): number;
  /** Whether the change on trial alters what the seat began with. */
  alters(seat: number): boolean;
  settle(a: Code, b: Code, keep: boolean): void;
}

export function guessFor(view: View, viewer: number): Guess {
  const seatCount = view.seats.length;
  const own = seatAt(view, viewer + 1);
  const unseen = hiddenFrom(view, viewer);
  const targets = Int32Array.from(view.seats, (_, seat) => (seat + view.passOffset) % seatCount);
  const sources = targets.map((_, seat) => targets.indexOf(seat));
  const owners = new Int32Array(codeAt(SUIT_COUNT, 0));
  const dealt = emptyHands(seatCount);
  const passed = emptyHands(seatCount);
  const settled = { dealt: emptyHands(seatCount), passed: emptyHands(seatCount) };

  /** For each seat, the cards that it cannot have begun the tricks with. */
  const ruledOut = emptyHands(seatCount);
  for (let seat = 0; seat < seatCount; seat++) {
    for (const { code, seats } of unseen.cards) if (!((seats >> seat) & 1)) toggle(ruledOut, seat, code);
    if (seat !== viewer) for (const card of own.received ?? []) toggle(ruledOut, seat, codeOf(card));
  }

  const dealtTo = (code: Code) => owners[code] ?? 0;
  const holderOf = (code: Code) => (holds(passed, dealtTo(code), code) ? (targets[dealtTo(code)] ?? 0) : dealtTo(code));
  const beganIn = (all: Hands, gone: Hands, seat: number, suit: number) =>
    (held(all, seat, suit) & ~held(gone, seat, suit)) | held(gone, sources[seat] ?? 0, suit);

  function replace(hands: Hands, seat: number, code: Code, by: Code) {
    toggle(hands, seat, code);
    toggle(hands, seat, by);
  }

  function settleSeat(seat: number, keep: boolean) {
    for (let at = seat * SUIT_COUNT; at < (seat + 1) * SUIT_COUNT; at++) {
      if (keep) {
        settled.dealt[at] = dealt[at] ?? 0;
        settled.passed[at] = passed[at] ?? 0;
      } else {
        dealt[at] = settled.dealt[at] ?? 0;
        passed[at] = settled.passed[at] ?? 0;
      }
    }
  }

  return {
    dealt,
    passed,
    hidden: unseen.cards.map(({ code }) => code),
    dealtTo,
    scatter(luck) {
      const source = (sources[viewer] ?? 0) * SUIT_COUNT;
      for (const hands of [dealt, passed]) hands.fill(0).set(handOf(own.received ?? []), source);
      dealt.set(handOf(own.dealt ?? []), viewer * SUIT_COUNT);
      passed.set(handOf(own.passed ?? []), viewer * SUIT_COUNT);
      scatter(unseen, luck);
      for (const { code, seat, received } of unseen.cards) {
        owners[code] = received ? (sources[seat] ?? 0) : seat;
        toggle(dealt, dealtTo(code), code);
        if (received) toggle(passed, dealtTo(code), code);
      }
      for (let seat = 0; seat < seatCount; seat++) settleSeat(seat, true);
    },
    mayBeDealt: (seat, code) => !holds(ruledOut, seat, code) || !holds(ruledOut, targets[seat] ?? 0, code),
    mayExchange(a, b) {
      const first = holderOf(a);
      const second = holderOf(b);
      return (
        (first !== second || dealtTo(a) !== dealtTo(b)) && !holds(ruledOut, first, b) && !holds(ruledOut, second, a)
      );
    },
    exchange(a, b) {
      const first = dealtTo(a);
      const second = dealtTo(b);
      if (holds(settled.passed, first, a)) replace(passed, first, a, b);
      if (holds(settled.passed, second, b)) replace(passed, second, b, a);
      replace(dealt, first, a, b);
      replace(dealt, second, b, a);
    },
    fits(seat) {
      let misplaced = 0;
      for (let suit = 0; suit < SUIT_COUNT; suit++) {
        const gone = held(passed, seat, suit);
        misplaced |= held(dealt, seat, suit) & ~gone & held(ruledOut, seat, suit);
        misplaced |= gone & held(ruledOut, targets[seat] ?? 0, suit);
      }
      return misplaced === 0;
    },
    began: (seat, suit) => beganIn(dealt, passed, seat, suit),
    alters(seat) {
      for (let suit = 0; suit < SUIT_COUNT; suit++) {
        if (beganIn(dealt, passed, seat, suit) !== beganIn(settled.dealt, settled.passed, seat, suit)) return true;
      }
      return false;
    },
    settle(a, b, keep) {
      const first = dealtTo(a);
      const second = dealtTo(b);
      settleSeat(first, keep);
      settleSeat(second, keep);
      if (!keep) return;
      owners[a] = second;
      owners[b] = first;
    },
  };
}
