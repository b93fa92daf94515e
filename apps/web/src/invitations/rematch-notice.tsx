import { useRouter } from 'next/navigation';
import { useAction } from '../api';
import { gamePath } from '../game/address';
import type { MyInvitationsQuery } from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, fetchCode, Notice, PlayerName, Row } from '../ui';
import { messages } from './messages';

interface RematchProps {
  readonly offer: MyInvitationsQuery['myRematchOffers'][number];
  readonly onDecline: () => void;
}

export function RematchNotice({ offer: { gameId, player }, onDecline }: RematchProps) {
  const t = useText(messages);
  const router = useRouter();
  const accept = useAction(async () => {
    const { rematch } = await fetchCode(() => import('../game/open-table'));
    const { id, inviteCode } = await rematch(gameId);
    router.push(gamePath(id, inviteCode));
  });
  const buttons = (
    <Row>
      <Button variant="primary" size="small" busy={accept.pending} onClick={() => accept.run()}>
        {t('playAgain')}
      </Button>
      <Button size="small" onClick={onDecline}>
        {t('notNow')}
      </Button>
    </Row>
  );
  return (
    <>
      <Notice action={buttons}>{t.rich('rematch', { host: () => <PlayerName player={player} /> })}</Notice>
      <ErrorNotice error={accept.error} />
    </>
  );
}
