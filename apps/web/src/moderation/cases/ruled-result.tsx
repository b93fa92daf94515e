import { Suspense } from 'react';
import { useQuery } from '../../api';
import type { Game } from '../../game';
import { RuledGameDocument } from '../../generated/graphql';
import { lazyPart } from '../../ui';

const RuledTable = lazyPart(() => import('./ruled-table'));

/** Nothing, unless a ruling has voided the game or changed its result. */
export function RuledResult({ game: { id, inviteCode, latest } }: { game: Game }) {
  const game = useQuery(RuledGameDocument, latest.phase === 'FINISHED' ? { gameId: id, inviteCode } : null).data?.game;
  return <Suspense>{game?.ruled && <RuledTable played={game.standings} ruled={game.ruled} />}</Suspense>;
}
