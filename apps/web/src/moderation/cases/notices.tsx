import { usePathname } from 'next/navigation';
import type { MyStandingQuery } from '../../generated/graphql';
import { useText } from '../../language';
import { ButtonLink, Notice, useDateTime, useNow } from '../../ui';
import { casePath } from './case';
import { messages } from './messages';

/** What a party must not miss: a suspension, and a case with something unread in it. */
export default function Notices({
  standing,
  className,
}: {
  standing: MyStandingQuery;
  className?: string | undefined;
}) {
  const t = useText(messages);
  const dateTime = useDateTime();
  const path = usePathname();
  const now = useNow(30_000);
  const longest = standing.mySuspensions
    .filter(({ until }) => Date.parse(until) > now)
    .toSorted((a, b) => a.until.localeCompare(b.until))
    .at(-1);
  const ruledIn = longest?.gameId ? casePath(longest.gameId) : null;
  const appeal = ruledIn && ruledIn !== path && (
    <ButtonLink href={ruledIn} size="small">
      {t('toAppeal')}
    </ButtonLink>
  );
  const unread = standing.notices.map(({ gameId }) => casePath(gameId)).find((href) => ![path, ruledIn].includes(href));
  const read = unread && (
    <ButtonLink href={unread} size="small">
      {t('read')}
    </ButtonLink>
  );
  if (!longest && !read) return null;
  return (
    <div className={className}>
      {longest && (
        <Notice tone="warning" action={appeal}>
          {t('suspended', { until: dateTime(longest.until) })} <bdi>{longest.reason}</bdi>
          {!ruledIn && <p>{t('askAnAdmin')}</p>}
        </Notice>
      )}
      {read && <Notice action={read}>{t('news')}</Notice>}
    </div>
  );
}
