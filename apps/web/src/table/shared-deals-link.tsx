import { useShareUrl } from '../api';
import { useText } from '../language';
import type { GameHome } from '../slots';
import { CopyField } from '../ui';
import { tableMessages } from './table-messages';

/** The link to give in place of the game's own, which opens for nobody who has yet to play the same deals. */
export function SharedDealsLink({ home }: { home: GameHome }) {
  const t = useText(tableMessages);
  const url = useShareUrl(home.path);
  return (
    <>
      <CopyField label={t('homeLink')} value={url} />
      <p className="muted">{t('homeLinkHelp')}</p>
    </>
  );
}
