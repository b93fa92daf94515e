import { type ReactNode, type Ref, useDeferredValue } from 'react';
import { MomentContext, useMoment } from './moment';
import styles from './replay.module.css';

/**
 * What stands beside the table. After a seek the table is drawn first and this follows, so a held key or a drag along
 * the timeline never waits for a panel. Any other change reaches both at once.
 */
export function Side({ ref, children }: { ref: Ref<HTMLDivElement>; children: ReactNode }) {
  const moment = useMoment();
  const settled = useDeferredValue(moment);
  const behind = settled.step !== moment.step && settled.seat === moment.seat && settled.game === moment.game;
  return (
    <div ref={ref} className={styles.side} data-behind={behind || undefined}>
      <MomentContext value={behind ? settled : moment}>{children}</MomentContext>
    </div>
  );
}
