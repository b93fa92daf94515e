import { countedRounds, isOver } from '@papayoo/sheets/rules';
import Link from 'next/link';
import { useText } from '../language';
import { Badge, RelativeTime } from '../ui';
import { hasUnsent, type SheetCopy, sheetOf, sheetPath } from './copy';
import { messages } from './messages';
import { useSeatedNames } from './names';
import styles from './sheets.module.css';

function Item({ copy }: { copy: SheetCopy }) {
  const t = useText(messages);
  const sheet = sheetOf(copy);
  return (
    <li>
      <Link href={sheetPath(copy.id)} prefetch={false}>
        <strong>{useSeatedNames(copy)}</strong>
        <span className="muted">
          {isOver(sheet) ? t('over') : t('round', { round: countedRounds(sheet).length + 1 })} ·{' '}
          <RelativeTime at={copy.startedAt} />
        </span>
        {hasUnsent(copy) && <Badge tone="warning">{t('notSent')}</Badge>}
      </Link>
    </li>
  );
}

export const SheetList = ({ copies }: { copies: readonly SheetCopy[] }) =>
  copies.length > 0 && (
    <ul className={styles.list}>
      {copies.map((copy) => (
        <Item key={copy.id} copy={copy} />
      ))}
    </ul>
  );
