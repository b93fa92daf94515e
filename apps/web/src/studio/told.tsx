import { type Card, DECK } from '@papayoo/engine';
import { CARD_NAMES, MiniCard } from '../cards';

const CARD_BY_TEXT = new Map(DECK.map((card) => [CARD_NAMES.en.short(card), card]));

/** Names come first, so that a player called "7♥" stays text. */
const NAME_OR_CARD = /(\u2068[^\u2069]*\u2069|\d+[♠♥♦♣★]\uFE0E?)/;

/** A written sentence, with its names in bold and its cards drawn. */
export function Told({ sentence, papayoo }: { sentence: string; papayoo?: Card | null }) {
  return sentence.split(NAME_OR_CARD).map((part, index) => {
    if (index % 2 === 0) return part;
    const card = CARD_BY_TEXT.get(part);
    return card ? <MiniCard key={index} card={card} papayoo={papayoo} /> : <b key={index}>{part}</b>;
  });
}
