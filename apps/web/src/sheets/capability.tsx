import { useMe, useStored } from '../api';
import { defineMessages, useText } from '../language';
import { type Capability, MenuLink } from '../slots';
import { lazyPart, Way } from '../ui';
import { backups } from './backup-marks';
import { refusals } from './refusal-messages';
import { anyUnsent } from './unsent';

const Outbox = lazyPart(() => import('./outbox'));

function SendUnsent() {
  const { me } = useMe();
  const { playerId } = useStored(backups);
  const playerChanged = me !== null && playerId !== null && playerId !== me.id;
  return (useStored(anyUnsent) || playerChanged) && <Outbox />;
}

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
  sheetAhead: lazyPart(() => import('./keep-ahead')),
  refusals,
};
