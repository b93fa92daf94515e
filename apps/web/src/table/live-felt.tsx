import { deadlineOf, hasEnded, isSlow, type View, waitingFor } from '@papayoo/engine';
import { type ReactNode, Suspense } from 'react';
import { Felt, type FeltProps, type SeatNames } from '../felt';
import type { Game } from '../game';
import { useText } from '../language';
import { lazyPart } from '../ui';
import { Clock, SlowClock } from './clock';
import { playMessages } from './play-messages';
import { PlayerFelt } from './player-felt';
import { Prompt } from './prompt';
import { GameResult, RoundResult } from './result';
import { Notices } from './screen';
import type { TableLife } from './use-table-life';
import { useRoundSheet } from './use-round-sheet';

const SlowFelt = lazyPart(() => import('./slow/slow-felt'));

interface LiveFeltProps {
  game: Game;
  view: View;
  names: SeatNames;
  life: TableLife;
  swept: boolean;
  situation: string;
  notices: ReactNode;
  around: Pick<FeltProps, 'corner' | 'dock' | 'footer'>;
}

/** The felt of a live game, with the viewer's hand if they have a seat. */
export function LiveFelt(props: LiveFeltProps) {
  const t = useText(playMessages);
  const { game, view, names, life, swept, situation, around } = props;
  const { latest, mySeat } = game;
  const sheet = useRoundSheet(view, mySeat);

  const overlay = hasEnded(view) ? (
    <GameResult game={game} view={view} names={names} rematchOffered={life.rematchOffered} />
  ) : (
    sheet.open && <RoundResult view={view} names={names} mySeat={mySeat} onClose={sheet.close} />
  );
  const felt = {
    ...around,
    notices: <Notices>{props.notices}</Notices>,
    view,
    names,
    mySeat,
    swept,
    fitted: true,
    bottom: mySeat ?? 1,
    disconnected: life.disconnected,
    overlay: !around.dock && overlay,
    clockFor: (seat: number) => clockAt(latest, seat, mySeat),
  };

  if (hasEnded(view)) return <Felt {...felt} />;
  if (mySeat !== null) {
    const place = { ...props, felt, seat: mySeat, onPress: sheet.close };
    if (!isSlow(latest.setup)) return <PlayerFelt {...place} />;
    return (
      <Suspense fallback={<Felt {...felt} />}>
        <SlowFelt {...place} />
      </Suspense>
    );
  }
  const prompt = <Prompt aside={t('watching')}>{situation}</Prompt>;
  return <Felt {...felt} prompt={prompt} />;
}

/** The clock runs on the latest state, even while the table shows an earlier one. In the écart, one's own is enough. */
function clockAt(latest: View, seat: number, mySeat: number | null) {
  const deadline = deadlineOf(latest);
  const { turnSeconds } = latest.setup;
  const awaited = waitingFor(latest);
  const shown = mySeat !== null && awaited.includes(mySeat) ? [mySeat] : awaited;
  if (deadline === null || turnSeconds === null || !shown.includes(seat)) return null;
  const Face = isSlow(latest.setup) ? SlowClock : Clock;
  return <Face deadline={deadline} turnSeconds={turnSeconds} mine={seat === mySeat} />;
}
