import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { createStored, useMe, useQuery, useStored } from '../api';
import { SiteFaceDocument, SiteTroublesDocument } from '../generated/graphql';
import { useText } from '../language';
import { ButtonLink, IconButton, Notice, Row, useNow } from '../ui';
import { messages } from './messages';
import styles from './site.module.css';

const DAY_MS = 86_400_000;

const asText = (stored: unknown) => (typeof stored === 'string' ? stored : null);
const readAnnouncement = createStored('read-announcement', asText);
const hiddenTroubles = createStored('hidden-troubles', asText);

const useSite = () => useQuery(SiteFaceDocument, {}).data?.site;

export function SiteName() {
  const name = useSite()?.name;
  return name && <bdi>{name}</bdi>;
}

export function SiteLinks() {
  const t = useText(messages);
  return (['about', 'legal'] as const).map((page) => (
    <Link key={page} href={`/${page}/`} prefetch={false}>
      {t(page)}
    </Link>
  ));
}

export function Contact() {
  const t = useText(messages);
  const contact = useSite()?.contact;
  return (
    contact && <small className={styles.typed}>{t.rich('contactLine', { contact: () => <bdi>{contact}</bdi> })}</small>
  );
}

export function SiteNotices({ className }: { className?: string | undefined }) {
  const { me } = useMe();
  return (
    <>
      {me?.role === 'ADMIN' && <Troubles className={className} />}
      <Announcement className={className} />
    </>
  );
}

/** Once it is put away, it comes back only when its words change. */
function Announcement({ className }: { className: string | undefined }) {
  const t = useText(messages);
  const text = useSite()?.announcement;
  const read = useStored(readAnnouncement);
  if (!text || text === read) return null;
  const dismiss = (
    <IconButton icon="close" size="small" label={t('dismiss')} onClick={() => readAnnouncement.set(text)} />
  );
  return (
    <div className={className}>
      <Notice action={dismiss}>
        <p dir="auto" className={styles.typed}>
          {text}
        </p>
      </Notice>
    </div>
  );
}

/** Once it is put away, it comes back the next day, or as soon as the troubles are different ones. */
function Troubles({ className }: { className: string | undefined }) {
  const t = useText(messages);
  const troubles = useQuery(SiteTroublesDocument, {}).data?.siteStatus.troubles ?? [];
  const today = `${Math.floor(useNow(60_000) / DAY_MS)} ${troubles.join()}`;
  const hidden = useStored(hiddenTroubles) === today;
  if (usePathname().startsWith('/admin/status') || troubles.length === 0 || hidden) return null;
  const actions = (
    <Row>
      <ButtonLink href="/admin/status/" size="small">
        {t('seeStatus')}
      </ButtonLink>
      <IconButton icon="close" size="small" label={t('dismiss')} onClick={() => hiddenTroubles.set(today)} />
    </Row>
  );
  return (
    <div className={className}>
      <Notice tone="warning" action={actions}>
        {t('trouble', { count: troubles.length })}
      </Notice>
    </div>
  );
}
