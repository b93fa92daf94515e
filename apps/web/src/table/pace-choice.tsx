import { useText } from '../language';
import { Choice, useDuration } from '../ui';
import { messages } from './option-messages';

const PACES = [4, 12, 24, 48, 72, 168].map((hours) => hours * 3600);
/** With less, a night's sleep can cost a turn. */
const LASTS_A_NIGHT = 12 * 3600;

/** The time for a move at a slow table. A program may have opened it with a time that is not among those offered. */
export function PaceChoice({ seconds, onChange }: { seconds: number; onChange: (seconds: number) => void }) {
  const t = useText(messages);
  const { exactly } = useDuration();
  const paces = [...new Set([...PACES, seconds])].sort((a, b) => a - b);
  return (
    <Choice
      label={t('pace')}
      help={t(seconds < LASTS_A_NIGHT ? 'shortPaceHelp' : 'paceHelp')}
      options={paces.map((value) => ({ value, label: exactly(value) }))}
      value={seconds}
      onChange={onChange}
    />
  );
}
