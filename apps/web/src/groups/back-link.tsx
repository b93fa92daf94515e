import { useQuery } from '../api';
import { GroupOfGameDocument } from '../generated/graphql';
import { useText } from '../language';
import { ButtonLink } from '../ui';
import { groupPath } from './group';
import { messages } from './messages';

export default function BackLink({ gameId }: { gameId: string }) {
  const t = useText(messages);
  const group = useQuery(GroupOfGameDocument, { id: gameId }).data?.game?.group;
  return (
    group && (
      <ButtonLink icon="chart" href={groupPath(group.id)}>
        {t('toTally')}
      </ButtonLink>
    )
  );
}
