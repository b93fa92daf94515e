import { hasEnded, isCasual } from '@papayoo/engine';
import { useSearchParams } from 'next/navigation';
import type { Game } from '../game';
import { useText } from '../language';
import { useMoment } from '../studio/moment';
import { DialogButton, lazyPart } from '../ui';
import { TOGETHER } from './links';
import { messages } from './messages';
import { StartButton, useTableReplay } from './start-button';

const Ask = lazyPart(() => import('./ask'));

export default function ReplayActions({ game }: { game: Game }) {
  const t = useText(messages);
  const { latest } = game;
  const isTogether = useSearchParams().has(TOGETHER);
  const mayStart = latest.round > 0 && (hasEnded(latest) || isCasual(latest.setup));
  return (
    <>
      {mayStart && !isTogether && <StartHere game={game} />}
      {latest.scores.length > 0 && (
        <DialogButton icon="cards" label={t('ask')}>
          {() => <Ask game={game} />}
        </DialogButton>
      )}
    </>
  );
}

function StartHere({ game }: { game: Game }) {
  const { step, seat } = useMoment();
  return <StartButton game={game} from={{ step, seat }} leader={useTableReplay(game)?.leader} size="small" />;
}
