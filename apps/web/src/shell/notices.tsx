import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { lostEvents, useStored, useWentBackAt } from '../api';
import { sessionEnded } from '../api/token';
import { useText } from '../language';
import { IconButton, Notice } from '../ui';
import { messages } from './messages';
import styles from './notices.module.css';

export function WentBackNotice() {
  const t = useText(messages);
  const at = useWentBackAt();
  const lost = useStored(lostEvents);
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (!lost && (at === null || at === dismissed)) return null;
  function dismiss() {
    lostEvents.set(false);
    setDismissed(at);
  }
  return (
    <Notice tone="warning" action={<IconButton icon="close" size="small" label={t('dismiss')} onClick={dismiss} />}>
      {t('wentBack')}
    </Notice>
  );
}

/** Above an ordinary page. At a table they lie over the far side of the felt, where they can be put aside. */
export function Notices({ children }: { children: ReactNode }) {
  const t = useText(messages);
  const signedOut = useStored(sessionEnded);
  const path = usePathname();
  const [foldedOn, setFoldedOn] = useState<string | null>(null);
  const folded = foldedOn === path;
  const dismiss = <IconButton icon="close" size="small" label={t('dismiss')} onClick={() => sessionEnded.set(false)} />;
  return (
    <div className={styles.tray}>
      <div className={styles.notices}>
        {signedOut && (
          <Notice tone="warning" action={dismiss}>
            {t('sessionEnded')}
          </Notice>
        )}
        {children}
      </div>
      <IconButton
        className={styles.fold}
        variant="gold"
        size="small"
        icon={folded ? 'info' : 'up'}
        label={t(folded ? 'showNotices' : 'foldNotices')}
        aria-expanded={!folded}
        onClick={() => setFoldedOn(folded ? null : path)}
      />
    </div>
  );
}
