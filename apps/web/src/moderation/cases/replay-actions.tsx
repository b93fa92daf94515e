import { traitsOf } from '@papayoo/engine';
import { Suspense } from 'react';
import type { Game } from '../../game';
import { lazyPart } from '../../ui';
import { DisputeButton } from './dispute-button';

const ImportSafety = lazyPart(async () => ({ default: (await import('./safety')).ImportSafety }));

export default function ReplayActions({ game, step }: { game: Game; step: number }) {
  return (
    <>
      <DisputeButton game={game} step={step} />
      {traitsOf(game.latest.setup).transcribed && (
        <Suspense>
          <ImportSafety game={game} />
        </Suspense>
      )}
    </>
  );
}
