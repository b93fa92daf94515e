import { isOver } from '@papayoo/sheets/rules';
import { useText } from '../language';
import { Badge, RelativeTime, Way } from '../ui';
import { useCopies } from './copies';
import { hasUnsent, type SheetCopy, sheetOf, sheetPath } from './copy';
import { messages } from './messages';
import { useNames } from './names';

function RunningSheet({ copy }: { copy: SheetCopy }) {
  const t = useText(messages);
  const detail = (
    <>
      {t('title')} · {t('round', { round: sheetOf(copy).rounds.length + 1 })} · <RelativeTime at={copy.startedAt} />
    </>
  );
  const unsent = hasUnsent(copy) && <Badge tone="warning">{t('notSent')}</Badge>;
  return <Way icon="edit" title={useNames(copy).join(', ')} detail={detail} to={sheetPath(copy.id)} aside={unsent} />;
}

/** The two latest only: a sheet that was never finished stays so for good. */
export default function RunningSheets() {
  const running = useCopies()?.filter((copy) => copy.role !== 'READER' && !isOver(sheetOf(copy))) ?? [];
  return running.slice(0, 2).map((copy) => <RunningSheet key={copy.id} copy={copy} />);
}
