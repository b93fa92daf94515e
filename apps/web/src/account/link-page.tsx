'use client';

import { useRouter } from 'next/navigation';
import { useState, useSyncExternalStore } from 'react';
import { command, type Me, useMe, useQuery } from '../api';
import { guestName } from '../api/guest-name';
import { startSession } from '../api/session';
import { OneTimeLinkDocument, type OneTimeLinkQuery, RedeemLinkDocument } from '../generated/graphql';
import { useLanguage, useText } from '../language';
import { Slot } from '../slots';
import { ButtonLink, Checkbox, ErrorNotice, Form, Loading, Notice, Page, Panel, PlayerName, Row, useForm } from '../ui';
import { adminLinkCode } from './admin-link-code';
import { NameField, PasswordField } from './fields';
import { messages } from './link-messages';

function watchFragment(listener: () => void) {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

/** Nothing is spent until a button is pressed, so a chat app's preview of the link does not use it up. */
export function LinkPage() {
  const t = useText(messages);
  const code = useSyncExternalStore(watchFragment, () => location.hash.slice(1));
  const { me, loading } = useMe();
  const [redeemed, setRedeemed] = useState(false);
  const link = useQuery(OneTimeLinkDocument, code === '' || redeemed ? null : { code });

  if (loading || link.loading || redeemed) return <Loading />;
  if (link.data?.link) return <Offer code={code} link={link.data.link} me={me} onRedeemed={() => setRedeemed(true)} />;
  return (
    <Page narrow title={t('title')}>
      {link.error ? (
        <ErrorNotice error={link.error} />
      ) : (
        <Notice tone="warning">{t(code ? 'spent' : 'incomplete')}</Notice>
      )}
      <Slot name="help" />
      <Row>
        <ButtonLink href="/" icon="back">
          {t('home')}
        </ButtonLink>
      </Row>
    </Page>
  );
}

interface OfferProps {
  readonly code: string;
  readonly link: NonNullable<OneTimeLinkQuery['link']>;
  readonly me: Me | null;
  readonly onRedeemed: () => void;
}

const bold = (player: Me | null) => () => <strong>{player && <PlayerName player={player} />}</strong>;

function Offer({ code, link: { kind, player }, me, onRedeemed }: OfferProps) {
  const t = useText(messages);
  const router = useRouter();
  const language = useLanguage();
  const [suggestion] = useState(() => guestName(language));
  const names = { player: bold(player), me: bold(me) };
  const replaces = me !== null && kind !== 'ADMIN' && me.id !== player?.id;

  const redeem = useForm(async (field) => {
    const input = { code, name: field('name') || null, password: field('newPassword') || null };
    const { redeemLink } = await command(RedeemLinkDocument, (commandId) => ({ ...input, commandId }));
    onRedeemed();
    startSession(redeemLink);
    if (kind === 'ADMIN') adminLinkCode.set(code);
    router.replace(kind === 'ADMIN' ? '/admin/' : '/');
  });

  if (kind === 'TRANSFER' && me && !replaces) {
    return <Page narrow title={t(kind)} lead={t.rich('already', names)} />;
  }
  return (
    <Page narrow title={t(kind)} lead={t.rich(`${kind}Lead`, names)}>
      <Panel>
        <Form action={redeem} submit={t(`${kind}Submit`)}>
          {(kind === 'INVITATION' || (kind === 'ADMIN' && !me)) && <NameField initial={suggestion} />}
          {kind === 'RESET' && <PasswordField isNew label={t('newPassword')} />}
          {kind === 'ADMIN' && me && <p>{t.rich('promotes', names)}</p>}
          {replaces && (
            <>
              <Notice tone="warning">{t.rich(me.handle === null ? 'replacesGuest' : 'replacesMember', names)}</Notice>
              <Checkbox label={t('replace')} required />
            </>
          )}
        </Form>
      </Panel>
      {replaces && (
        <Row>
          <ButtonLink href="/" variant="quiet" icon="back">
            {t('stay')}
          </ButtonLink>
        </Row>
      )}
    </Page>
  );
}
