import { createStored, useStored } from '../api';
import { defineMessages, useText } from '../language';
import { Checkbox } from '../ui';

const messages = defineMessages({ en: { large: 'Large cards' }, fr: { large: 'Grandes cartes' } });

export const largeCards = createStored('largeCards', (stored) => stored === true);

export function LargeCards() {
  const t = useText(messages);
  const large = useStored(largeCards);
  return <Checkbox label={t('large')} checked={large} onChange={({ target }) => largeCards.set(target.checked)} />;
}
