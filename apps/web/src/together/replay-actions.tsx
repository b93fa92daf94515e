import { hasEnded, isCasual } from '@papayoo/engine';
import { useSearchParams } from 'next/navigation';
import type { Game } from '../game';
import { useMoment } from '../studio/moment';
import { TOGETHER } from './links';
import { StartButton, useTableReplay } from './start-button';

export default function ReplayActions({ game }: { game: Game }) {
  const { latest } = game;
  const isTogether = useSearchParams().has(TOGETHER);
  const mayStart = latest.round > 0 && (hasEnded(latest) || isCasual(latest.setup));
  return mayStart && !isTogether && <StartHere game={game} />;
}

function StartHere({ game }: { game: Game }) {
  const { step, seat } = useMoment();
  return <StartButton game={game} from={{ step, seat }} leader={useTableReplay(game)?.leader} size="small" />;
}
