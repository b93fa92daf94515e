import type { Suit } from '@papayoo/engine';
import Link from 'next/link';
import { type ReactNode, useId } from 'react';
import { useMe, useQuery } from '../api';
import { SuitSymbol } from '../cards';
import { gamePath } from '../game/address';
import { GameToReplayDocument, ServiceDocument } from '../generated/graphql';
import { useText } from '../language';
import { Slot } from '../slots';
import { ButtonLink, ErrorNotice, Notice, PlayerName, Way, Ways } from '../ui';
import styles from './home.module.css';
import { messages } from './messages';
import { AGAINST_BOTS, AT_OWN_PACE, WITH_FRIENDS } from './plan';
import { usePublicTables } from './public-tables';
import { useSitDown } from './sit-down';

function Door({ title, suit, children }: { title: string; suit: Suit; children: ReactNode }) {
  const id = useId();
  return (
    <section className={styles.door} data-suit={suit} aria-labelledby={id}>
      <h2 id={id}>
        {title}
        <span className={styles.suit} aria-hidden>
          <SuitSymbol suit={suit} />
        </span>
      </h2>
      <Ways>{children}</Ways>
    </section>
  );
}

/** Every way to start playing is a line behind one of three doors. */
export function Doors({ isNewcomer }: { isNewcomer: boolean }) {
  const t = useText(messages);
  const { me } = useMe();
  const needsInvitation = useQuery(ServiceDocument, {}).data?.service.invitationOnly === true && !me;
  const { sitDown, opening, error } = useSitDown();
  const signIn = (
    <ButtonLink href="/account/" variant="primary" size="small" icon="person">
      {t('signIn')}
    </ButtonLink>
  );
  const chooseBots = (
    <ButtonLink href="/new/?bots" variant="quiet" size="small" icon="sliders" aria-label={t('chooseBots')} />
  );
  return (
    <>
      {needsInvitation && (
        <Notice action={signIn}>
          {t('invitationOnly')} <Slot name="help" />
        </Notice>
      )}
      <ErrorNotice error={error} answers />
      <div className={styles.doors}>
        <Door title={t('alone')} suit="DIAMONDS">
          {!needsInvitation && (
            <Way
              tone="main"
              icon="bot"
              title={t('againstBots')}
              detail={t('againstBotsDetail')}
              busy={opening === AGAINST_BOTS}
              to={() => sitDown(AGAINST_BOTS)}
              aside={chooseBots}
            />
          )}
          <Slot name="alone" />
          <Way icon="book" title={t('learn')} detail={t('learnDetail')} to="/learn/" />
          {isNewcomer && <Demo />}
        </Door>
        <Door title={t('withOthers')} suit="HEARTS">
          {!needsInvitation && (
            <Way
              tone="main"
              icon="people"
              title={t('withFriends')}
              detail={t('withFriendsDetail')}
              busy={opening === WITH_FRIENDS}
              to={() => sitDown(WITH_FRIENDS)}
            />
          )}
          {!needsInvitation && (
            <Way
              icon="clock"
              title={t('ownPace')}
              detail={t('ownPaceDetail')}
              busy={opening === AT_OWN_PACE}
              to={() => sitDown(AT_OWN_PACE)}
            />
          )}
          <Slot name="withOthers" />
          <PublicTables />
        </Door>
        <Door title={t('realCards')} suit="CLUBS">
          <Slot name="realCards" />
        </Door>
      </div>
      {isNewcomer && me?.handle === null && (
        <p className={styles.guest}>
          {t.rich('playingAs', { name: () => <PlayerName player={me} /> })}{' '}
          <Link href="/account/" prefetch={false}>
            {t('changeName')}
          </Link>
        </p>
      )}
    </>
  );
}

function Demo() {
  const t = useText(messages);
  const game = useQuery(GameToReplayDocument, {}).data?.games.nodes[0];
  return game && <Way icon="play" title={t('replay')} detail={t('replayDetail')} to={gamePath(game.id)} />;
}

function PublicTables() {
  const t = useText(messages);
  const { open, running } = usePublicTables();
  if (open.length + running.length === 0) return null;
  const detail = open.length > 0 ? t('openTables', { count: open.length }) : t('toWatch', { count: running.length });
  return <Way icon="eye" title={t('lobby')} detail={detail} to="/tables/" />;
}
