import { leftOf, ledSuit, seatAt, suitOf, type View, waitingFor } from '@papayoo/engine';
import { useCardNames } from '../cards';
import { nameAt, type SeatNames } from '../felt';
import { useText } from '../language';
import { playMessages } from './play-messages';

/** What the table is waiting for, said to the player in `seat` or to a spectator. Empty between two steps. */
export function useSituation(view: View, seat: number | null, names: SeatNames): string {
  const t = useText(playMessages);
  const cardNames = useCardNames();
  const awaited = waitingFor(view);
  const [first] = awaited;
  if (view.paused) return t('paused');
  if (first === undefined) return '';
  if (seat === null || !awaited.includes(seat)) {
    return t('awaiting', { count: awaited.length, name: nameAt(names, first) });
  }
  if (view.phase === 'PASSING') {
    return t('pick', { count: view.passCount, name: nameAt(names, leftOf(seat, view.seats.length, view.passOffset)) });
  }
  const led = ledSuit(view.trick);
  if (!led) return t('lead');
  const follows = seatAt(view, seat).hand?.some((card) => suitOf(card) === led);
  return t(follows ? 'follow' : 'discard', { suit: cardNames.suit(led) });
}
