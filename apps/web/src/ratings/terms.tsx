import { drawsSeats, isStrictlyRated } from '@papayoo/engine';
import type { Game } from '../game';
import { useText } from '../language';
import { Notice } from '../ui';
import { messages } from './messages';

/** What sitting at a rated table commits a player to. */
export default function Terms({ game: { latest } }: { game: Game }) {
  const t = useText(messages);
  const { setup, phase } = latest;
  const sentences = [
    t('isRated'),
    phase === 'LOBBY' && drawsSeats(setup) && t('seatsDrawn'),
    isStrictlyRated(setup) && t('noPause'),
    t('howLeaving'),
  ];
  return <Notice>{sentences.filter(Boolean).join(' ')}</Notice>;
}
