import { useRouter } from 'next/navigation';
import { command, ensurePlayer, useAction } from '../api';
import { gamePath } from '../game';
import { EnterDealSetDocument, type SetHeadingFragment } from '../generated/graphql';
import { useText } from '../language';
import { JoinForm } from '../table/join-form';
import { Badge, Button, ErrorNotice, Notice, RelativeTime, Stack, useNow } from '../ui';
import { messages } from './messages';

const MS_A_DEAL = 6 * 60_000;

/** A past day can always be played, unranked, by whoever has not played it to its end. */
export const canEnter = ({ closed, day, myGame }: SetHeadingFragment): boolean =>
  myGame?.status !== 'FINISHED' && (closed ? day !== null : myGame?.status !== 'ABANDONED');

/** The clock says so a moment before the server does, on a page that has just woken or has no network. */
const isClosed = (set: SetHeadingFragment, now: number): boolean => set.closed || now >= Date.parse(set.closesAt);

export function Deadline({ set }: { set: SetHeadingFragment }) {
  const t = useText(messages);
  const now = useNow(60_000);
  const closed = isClosed(set, now);
  const early = now < Date.parse(set.opensAt) && set.day !== null;
  const time = () => <RelativeTime at={early ? set.opensAt : set.closesAt} />;
  return (
    <Badge icon={closed ? 'lock' : 'clock'}>
      {closed ? t('closed') : <span>{t.rich(early ? 'opens' : 'closes', { time })}</span>}
    </Badge>
  );
}

/** Starts or resumes the reader's game, as a new guest if need be. */
export function EnterButton({ set }: { set: SetHeadingFragment }) {
  const t = useText(messages);
  const router = useRouter();
  const { id, myGame, dealCount } = set;
  const now = useNow(60_000);
  const closed = isClosed(set, now);
  const timeLeft = Date.parse(set.closesAt) - now;
  const play = async () => router.push(gamePath((await command(EnterDealSetDocument, () => ({ id }))).enterDealSet.id));
  const enter = useAction(() => ensurePlayer().then(play));
  const warning = !closed && timeLeft < dealCount * MS_A_DEAL && <Notice tone="warning">{t('closingSoon')}</Notice>;
  // Friends read a challenge's standings by name.
  if (set.day === null && !myGame) {
    return (
      <Stack>
        {warning}
        <JoinForm submit={t('play')} join={play} />
      </Stack>
    );
  }
  return (
    <>
      {warning}
      <Button
        variant="primary"
        size="large"
        icon="cards"
        busy={enter.pending || enter.done}
        onClick={() => enter.run()}
      >
        {myGame?.status === 'RUNNING'
          ? t('resume', { round: myGame.round, count: dealCount })
          : t(closed ? 'playUnranked' : 'play')}
      </Button>
      <ErrorNotice error={enter.error} />
    </>
  );
}
