export { Die } from './die';
export { CARD_NAMES, type CardNames, useCardNames } from './names';
export { CardBack, MiniCard, PlayingCard } from './playing-card';
export { SuitSymbol } from './suit-symbol';
