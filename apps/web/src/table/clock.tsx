import { useText } from '../language';
import { useDuration } from '../ui';
import { playMessages } from './play-messages';
import styles from './prompt.module.css';
import { useServerTime } from './server-time';

const URGENT_SECONDS = 10;

interface ClockProps {
  deadline: number;
  turnSeconds: number;
  mine: boolean;
}

/** The time left in this turn, pinned to the name of whoever is on it. A screen reader hears of it once, when it gets short. */
export function Clock({ deadline, turnSeconds, mine }: ClockProps) {
  const t = useText(playMessages);
  const left = Math.min(Math.max((deadline - useServerTime(250)) / 1000, 0), turnSeconds);
  const seconds = Math.ceil(left);
  const warnAt = Math.min(URGENT_SECONDS, Math.ceil(turnSeconds / 2));
  const urgent = mine && seconds <= warnAt;
  const filled: Record<string, number> = { '--left': left / turnSeconds };
  return (
    <>
      <span
        className={styles.clock}
        style={filled}
        role="timer"
        aria-label={t('secondsLeft', { seconds })}
        data-mine={mine || undefined}
        data-urgent={urgent || undefined}
      >
        {seconds < 100 ? seconds : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
      </span>
      <span className="visually-hidden" aria-live="assertive">
        {urgent && t('secondsLeft', { seconds: warnAt })}
      </span>
    </>
  );
}

/** The same in days, hours or minutes. It turns red for the last quarter of the turn, when the reminder is sent. */
export function SlowClock({ deadline, turnSeconds, mine }: ClockProps) {
  const t = useText(playMessages);
  const { atLeast } = useDuration();
  const left = Math.min(Math.max((deadline - useServerTime(10_000)) / 1000, 0), turnSeconds);
  const filled: Record<string, number> = { '--left': left / turnSeconds };
  return (
    <span
      className={styles.clock}
      style={filled}
      role="timer"
      aria-label={t('timeLeft', { time: atLeast(left) })}
      data-mine={mine || undefined}
      data-urgent={(mine && left <= turnSeconds / 4) || undefined}
    >
      {atLeast(left, 'narrow')}
    </span>
  );
}
