import { memo, Suspense, useLayoutEffect } from 'react';
import type { Game } from '../game';
import { useText } from '../language';
import type { ReplayAdditions } from '../slots';
import { lazyPart, Loading } from '../ui';
import { Coach } from './coach';
import { messages } from './messages';
import { OutlookGraph } from './outlook-graph';
import { useReview } from './use-review';

const SummaryPanel = lazyPart(() => import('./summary-panel'));

interface InReplayProps {
  game: Game;
  seat: number | null;
  add: (additions: ReplayAdditions) => void;
}

/** Gives a replay its coach, its notes on moves, the graph and the summary. */
export default memo(function InReplay({ game, seat, add }: InReplayProps) {
  const t = useText(messages);
  const review = useReview(game, seat);
  useLayoutEffect(() => {
    const content = (
      <Suspense fallback={<Loading />}>
        <SummaryPanel game={game} review={review} />
      </Suspense>
    );
    add({
      panels: [{ id: 'review', label: t('summary'), content }],
      notes: review.notes,
      coach: game.latest.scores.length > 0 && <Coach game={game} review={review} />,
      movesHeader: <OutlookGraph review={review} />,
    });
  });
  return null;
});
