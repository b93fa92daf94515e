'use client';

import { type MouseEvent, type ReactNode, useDeferredValue, useEffect, useLayoutEffect } from 'react';
import { useSessionCheck } from '../api/session';
import { findEarlyJoin } from '../game/early-join';
import { useLanguage, useText } from '../language';
import { Capabilities, Slot } from '../slots';
import { guardAgainstDoubleTaps } from '../ui/double-taps';
import { CAPABILITIES } from './capabilities';
import styles from './frame.module.css';
import { Header } from './header';
import { MembersOnly } from './members-only';
import { messages } from './messages';
import { Notices, WentBackNotice } from './notices';
import { useMayDraw } from './use-early-join';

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
  return (
    <>
      <WentBackNotice />
      <Slot name="notices" className={styles.notice} />
    </>
  );
}

function Room({ children }: { children: ReactNode }) {
  const t = useText(messages);
  const language = useLanguage();
  // What asks the server in the background waits for the page itself to be drawn.
  const drawn = useDeferredValue(true, false);
  useEffect(guardAgainstDoubleTaps, []);
  useLayoutEffect(() => void findEarlyJoin()?.close(), []);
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
        <Notices>{drawn && <Background />}</Notices>
        <MembersOnly>{children}</MembersOnly>
      </main>
      <footer className={styles.footer}>
        <p>{t('unofficial')}</p>
        {drawn && <Slot name="footer" />}
      </footer>
    </Capabilities>
  );
}
