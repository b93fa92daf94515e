import type { Card } from '@papayoo/engine';
import { useCardNames } from '../cards';
import { isolated } from '../felt';
import { useText } from '../language';
import { SentenceText } from '../studio/sentence-text';
import { Sign } from '../studio/sign';
import { betterCards, type Move, toneOf } from './move';
import { verdictMessages } from './verdict-messages';

/** Why a move is better than the one made, in a sentence. Empty where there is no reason. */
export function useReasonSentence(): (reason: Move['reason'] | undefined) => string {
  const t = useText(verdictMessages);
  const names = useCardNames();
  return (reason) => {
    if (!reason) return '';
    const { code, suit, card, played, better } = reason;
    // Whole points read better, but must not make two figures look the same.
    const shown = (figure: number) => (code === 'PAPAYOO_RISK' || played - better < 2 ? figure : Math.round(figure));
    return t(code, {
      from: shown(played),
      to: shown(better),
      suit: suit ? names.suit(suit) : '',
      card: card ? names.short(card) : '',
    });
  };
}

/** A move's grade, and what it means in plain words. */
export function Verdict({ move, name, papayoo }: { move: Move; name: string | undefined; papayoo: Card | null }) {
  const t = useText(verdictMessages);
  const names = useCardNames();
  const why = useReasonSentence()(move.reason);
  const { grade, played, trick } = move;
  const tone = toneOf(move);
  const facts = {
    name: isolated(name),
    played: played.cards.map(names.short).join(' '),
    better: betterCards(move).map(names.short).join(' '),
    points: Math.round(played.loss),
  };
  const isFault = grade === 'BLUNDER' || grade === 'MISTAKE' || grade === 'INACCURACY';
  const what = t(isFault ? (trick === null ? 'aboutPassFault' : 'aboutFault') : `about${grade}`, facts);
  return (
    <p data-verdict={grade}>
      {tone && <Sign tone={tone} />} <strong>{t(grade)}.</strong>{' '}
      <SentenceText sentence={`${what} ${why}`} papayoo={papayoo} />
    </p>
  );
}
