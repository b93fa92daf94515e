import { useSearchParams } from 'next/navigation';
import { memo, Suspense, useLayoutEffect } from 'react';
import type { Game } from '../game';
import { useText } from '../language';
import type { ReplayAdditions } from '../slots';
import { lazyPart, Loading } from '../ui';
import { TOGETHER } from './links';
import { messages } from './messages';
import { useNotes } from './use-notes';
import { useSharedReplay } from './use-shared-replay';

const NotesPanel = lazyPart(() => import('./notes-panel'));
const PeoplePanel = lazyPart(() => import('./people-panel'));
const Bar = lazyPart(() => import('./bar'));

/** Gives a replay its notes and, when the address names a shared replay, all that following or leading it takes. */
export default memo(function InReplay({ game, add }: { game: Game; add: (additions: ReplayAdditions) => void }) {
  const t = useText(messages);
  const notes = useNotes(game);
  const shared = useSharedReplay(game, useSearchParams().get(TOGETHER));
  useLayoutEffect(() => {
    const panels = [
      {
        id: 'notes',
        label: t('notes'),
        content: (notes.mayAdd || notes.all.length > 0) && (
          <NotesPanel {...{ game, notes }} present={shared?.replay?.people ?? []} />
        ),
      },
      { id: TOGETHER, label: t('together'), content: shared && <PeoplePanel {...{ game, shared }} /> },
    ];
    add({
      panels: panels.flatMap(({ content, ...panel }) =>
        content ? { ...panel, content: <Suspense fallback={<Loading />}>{content}</Suspense> } : [],
      ),
      comments: notes.comments,
      bar: shared && (
        <Suspense>
          <Bar key={shared.id} game={game} shared={shared} />
        </Suspense>
      ),
      pointer: shared?.pointer,
      onPick: shared?.isLeader ? shared.point : undefined,
    });
  });
  return null;
});
