import { useStored } from '../api';
import { defineMessages, useText } from '../language';
import { type Capability, MenuLink } from '../slots';
import { lazyPart, Way } from '../ui';
import { refusals } from './refusal-messages';
import { anyUnsent } from './unsent';

const Outbox = lazyPart(() => import('./outbox'));
const SendUnsent = () => useStored(anyUnsent) && <Outbox />;

const messages = defineMessages({
  en: { sheets: 'Score sheets', keepScore: 'Keep the score', detail: 'Even with no network' },
  fr: { sheets: 'Feuilles de marque', keepScore: 'Compter les points', detail: 'Même sans réseau' },
});

const Menu = () => <MenuLink href="/sheets/">{useText(messages)('sheets')}</MenuLink>;

function KeepScore() {
  const t = useText(messages);
  return <Way tone="main" icon="edit" title={t('keepScore')} detail={t('detail')} to="/sheets/" />;
}

export const sheets: Capability = {
  menuPlay: Menu,
  notices: SendUnsent,
  waiting: lazyPart(() => import('./home-ways')),
  realCards: KeepScore,
  refusals,
};
