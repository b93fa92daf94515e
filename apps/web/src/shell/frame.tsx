'use client';

import { type MouseEvent, type ReactNode, useDeferredValue, useEffect, useLayoutEffect } from 'react';
import { useStored } from '../api';
import { useSessionCheck } from '../api/session';
import { sessionEnded } from '../api/token';
import { findDoorstep } from '../game/doorstep';
import { useLanguage, useText } from '../language';
import { Capabilities, Slot } from '../slots';
import { IconButton, Notice } from '../ui';
import { CAPABILITIES } from './capabilities';
import styles from './frame.module.css';
import { Header } from './header';
import { messages } from './messages';
import { useMayDraw } from './use-doorstep';

/**
 * Pages are drawn in the browser only. What they show depends on its language, its session and the id in its address,
 * none of which the export knows, so anything drawn ahead would be drawn wrong.
 */
export function Frame({ children }: { children: ReactNode }) {
  return useMayDraw() ? <Room>{children}</Room> : <div className={styles.placeholder} />;
}

/** Following the link would replace the address's fragment, which on /link is the code. */
function skipToContent(event: MouseEvent) {
  event.preventDefault();
  document.getElementById('content')?.focus();
}

function Background() {
  useSessionCheck();
  return <Slot name="notices" className={styles.notices} />;
}

function Room({ children }: { children: ReactNode }) {
  const t = useText(messages);
  const language = useLanguage();
  const signedOut = useStored(sessionEnded);
  // What asks the server in the background waits for the page itself to be drawn.
  const drawn = useDeferredValue(true, false);
  useLayoutEffect(() => void findDoorstep()?.close(), []);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <Capabilities value={CAPABILITIES}>
      <a href="#content" className={styles.skip} onClick={skipToContent}>
        {t('skip')}
      </a>
      <Header />
      <main id="content" tabIndex={-1} className={styles.main}>
        {signedOut && (
          <div className={styles.notices}>
            <Notice
              tone="warning"
              action={
                <IconButton icon="close" size="small" label={t('dismiss')} onClick={() => sessionEnded.set(false)} />
              }
            >
              {t('sessionEnded')}
            </Notice>
          </div>
        )}
        {drawn && <Background />}
        {children}
      </main>
      <footer className={styles.footer}>
        <p>{t('unofficial')}</p>
        <a href="/explorer">{t('explorer')}</a>
      </footer>
    </Capabilities>
  );
}
