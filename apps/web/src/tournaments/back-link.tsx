import { useEffect } from 'react';
import { useQuery } from '../api';
import { TournamentDocument } from '../generated/graphql';
import { useText } from '../language';
import { ButtonLink } from '../ui';
import { messages } from './messages';
import { noteVisit, tournamentPath, useTakenToTable } from './tournament';

/** On a tournament's game. Someone who stays on their result is still taken to their next table. */
export default function BackLink({ id, gameId }: { id: string; gameId: string }) {
  const t = useText(messages);
  useEffect(() => noteVisit(gameId), [gameId]);
  useTakenToTable(useQuery(TournamentDocument, { id }).data?.tournament);
  return (
    <ButtonLink variant="primary" icon="trophy" href={tournamentPath(id)}>
      {t('backToTournament')}
    </ButtonLink>
  );
}
