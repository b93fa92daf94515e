import { Suspense } from 'react';
import { lazyPart } from '../ui';
import type { Game } from './use-game';

const RuledTable = lazyPart(() => import('./ruled-table'));

/** Nothing, unless a ruling has voided the game or changed its result. */
export const RuledResult = ({ game }: { game: Game }) => (
  <Suspense>{game.ruled && <RuledTable game={game} ruled={game.ruled} />}</Suspense>
);
