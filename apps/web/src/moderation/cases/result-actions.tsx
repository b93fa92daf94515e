import type { Game } from '../../game';
import { DisputeButton } from './dispute-button';
import { RuledResult } from './ruled-result';

/** Under the scores as they were played, which a ruling may since have changed. */
export const ResultActions = ({ game }: { game: Game }) => (
  <>
    <DisputeButton game={game} />
    <RuledResult game={game} />
  </>
);
