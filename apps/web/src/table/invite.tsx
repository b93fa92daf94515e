import { hostOf } from '@papayoo/engine';
import { Suspense } from 'react';
import { request, useActions, useMe, useShareUrl } from '../api';
import { type Game, gamePath } from '../game';
import { RenewTableInviteDocument, RevokeTableInviteDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, CopyField, ErrorNotice, lazyPart, Loading, Notice, Row } from '../ui';
import { roomMessages } from './room-messages';
import styles from './room.module.css';
import type { TableLife } from './use-table-life';

const QrCode = lazyPart(() => import('../ui/qr-code'));

/** The link that brings others to the table. For a private table it carries the code, which the host can revoke. */
export function Invite({ game, life, label }: { game: Game; life: TableLife; label: string }) {
  const t = useText(roomMessages);
  const { id: gameId, latest, mySeat } = game;
  const isPrivate = latest.setup.visibility === 'PRIVATE';
  const isHost = useMe().me?.id === hostOf(latest);
  const code = isPrivate && mySeat !== null ? life.inviteCode : game.inviteCode;
  const url = useShareUrl(gamePath(gameId, code));
  const change = useActions();
  const renew = () => change.run('renew', () => request(RenewTableInviteDocument, { gameId }));
  const revoke = () => change.run('revoke', () => request(RevokeTableInviteDocument, { gameId }));

  if (code === undefined) return <Loading />;
  const works = !isPrivate || code !== null;
  const canShare = works && 'share' in navigator;
  // Closing the share sheet rejects, and is no failure.
  const share = () => void navigator.share({ url }).catch(() => undefined);
  return (
    <>
      {works ? <CopyField label={label} value={url} /> : <Notice>{t('revoked')}</Notice>}
      <div className={styles.ways}>
        {works && (
          <div className={styles.code}>
            <Suspense>
              <QrCode value={url} label={t('qrCode')} size="100%" />
            </Suspense>
          </div>
        )}
        <Row>
          {works && <small className="muted">{t('scan')}</small>}
          {canShare && (
            <Button size="small" icon="share" onClick={share}>
              {t('share')}
            </Button>
          )}
          {isPrivate && isHost && (
            <Button size="small" icon="redo" onClick={renew}>
              {t('renew')}
            </Button>
          )}
          {isPrivate && isHost && works && (
            <Button size="small" variant="danger" icon="lock" onClick={revoke}>
              {t('revoke')}
            </Button>
          )}
        </Row>
      </div>
      <ErrorNotice error={change.error} />
    </>
  );
}
