import { countedRounds, isOver } from '@papayoo/sheets/rules';
import { useText } from '../language';
import { Badge, RelativeTime, Way } from '../ui';
import { useCopies } from './copies';
import { hasUnsent, type SheetCopy, sheetOf, sheetPath } from './copy';
import { messages } from './messages';
import { useSeatedNames } from './names';

function RunningSheet({ copy }: { copy: SheetCopy }) {
  const t = useText(messages);
  const detail = (
    <>
      {t('title')} · {t('round', { round: countedRounds(sheetOf(copy)).length + 1 })} ·{' '}
      <RelativeTime at={copy.startedAt} />
    </>
  );
  const unsent = hasUnsent(copy) && <Badge tone="warning">{t('notSent')}</Badge>;
  return <Way icon="edit" title={useSeatedNames(copy)} detail={detail} to={sheetPath(copy.id)} aside={unsent} />;
}

/** The two latest only: a sheet that was never finished stays so for good. */
export default function RunningSheets() {
  const running =
    useCopies()?.filter(
      (copy) => copy.role !== 'READER' && copy.seats?.seated.length !== 0 && !isOver(sheetOf(copy)),
    ) ?? [];
  return running.slice(0, 2).map((copy) => <RunningSheet key={copy.id} copy={copy} />);
}
