import type { Game } from '../../game';
import { DisputeButton } from './dispute-button';
import { TableSafety } from './safety';

export const TableActions = ({ game }: { game: Game }) => (
  <>
    <DisputeButton game={game} />
    <TableSafety game={game} />
  </>
);
