import type { Card, View } from '@papayoo/engine';
import { beliefOf } from '../belief';
import { type Luck, luckFrom } from '../luck';
import { cardOf, type Code, NONE } from '../masks';
import type { Policy } from '../policy';
import { copyPosition, emptyPosition, play, positionOf } from '../position';
import { learnedPolicy } from '../learned-policy';
import { type Estimate, expectedOf } from './estimate';

const DEALS = 24;
const SWAPS_PER_DEAL = 48;

/**
 * The rest of the round after the better card, on the one imagined deal where both cards came closest to what they
 * could expect. The deal is drawn from what the seat knew. `seat` counts from 0.
 */
export function typicalLine(view: View, seat: number, played: Estimate, better: Estimate, luck: Luck): Card[] {
  const belief = beliefOf(view, seat, luck, SWAPS_PER_DEAL);
  const deal = positionOf(view);
  deal.points.fill(0);
  const position = emptyPosition(deal.seatCount);
  const policies: Policy[] = view.seats.map(() => learnedPolicy);

  function playOn(estimate: Estimate) {
    const [card = NONE] = estimate.choice;
    const dealLuck = luckFrom(luck.state);
    const codes: Code[] = [card];
    copyPosition(deal, position);
    play(position, card);
    while (position.tricksLeft > 0) {
      const code = (policies[position.turn] ?? learnedPolicy).play(position, dealLuck);
      codes.push(code);
      play(position, code);
    }
    return { codes, miss: Math.abs((position.points[seat] ?? 0) - expectedOf(estimate)) };
  }

  belief.restart();
  const lines = Array.from({ length: DEALS }, () => {
    belief.imagine(deal, policies);
    const { codes, miss } = playOn(better);
    return { codes, miss: 2 * miss + playOn(played).miss };
  });
  return lines.reduce((closest, each) => (each.miss < closest.miss ? each : closest)).codes.map(cardOf);
}
