import { use } from 'react';
import { MomentContext } from '../../studio/moment';
import styles from './desk.module.css';

/** Takes the replay to a step. Plain text where the game cannot be shown. */
export function StepButton({ step, children }: { step: number; children: string }) {
  const moment = use(MomentContext);
  if (!moment) return <span>{children}</span>;
  return (
    <button type="button" className={styles.seek} onClick={() => moment.seek(step)}>
      {children}
    </button>
  );
}
