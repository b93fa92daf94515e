import Link from 'next/link';
import type { ListedCaseFragment } from '../../generated/graphql';
import { useFormatter, useText } from '../../language';
import { Badge, RelativeTime, Row, usePlayerName } from '../../ui';
import { casePath } from './case';
import styles from './cases.module.css';
import { messages } from './messages';

const TONES = { OPEN: 'accent', APPEALED: 'warning', CLOSED: 'neutral' } as const;

export function CaseStatus({ of: { status } }: { of: ListedCaseFragment }) {
  return <Badge tone={TONES[status]}>{useText(messages)(status)}</Badge>;
}

export function CaseBadges({ of }: { of: ListedCaseFragment }) {
  const { claim, table } = of;
  const t = useText(messages);
  const nameOf = usePlayerName();
  return (
    <>
      {table?.demo && <Badge>{t('demo')}</Badge>}
      {claim && <Badge tone="info">{t('claimedBy', { name: nameOf(claim.moderator) })}</Badge>}
      <CaseStatus of={of} />
    </>
  );
}

export function CaseRow({ of }: { of: ListedCaseFragment }) {
  const t = useText(messages);
  const format = useFormatter();
  const nameOf = usePlayerName();
  return (
    <li className={styles.row}>
      <div className={styles.about}>
        <Link href={casePath(of.id)} prefetch={false}>
          {of.reasons.map((reason) => t(reason)).join(' · ') || t('title')}
        </Link>
        <p className={styles.byline}>
          <span>
            {of.subject
              ? t('against', { names: nameOf(of.subject.player) })
              : format.list(of.seats.map(({ player }) => nameOf(player)))}
          </span>
          {of.complaintCount > 1 && <b>{t('complaints', { count: of.complaintCount })}</b>}
          <RelativeTime at={of.openedAt} />
        </p>
      </div>
      <Row>
        <CaseBadges of={of} />
      </Row>
    </li>
  );
}
