import { useQuery, useToken } from '../api';
import { MyTournamentsDocument } from '../generated/graphql';
import { useText } from '../language';
import { Way } from '../ui';
import { messages } from './messages';
import { tournamentPath } from './tournament';

export default function MyEvenings() {
  const t = useText(messages);
  const mine = useQuery(MyTournamentsDocument, useToken() === null ? null : {}).data?.myTournaments ?? [];
  return mine
    .filter(({ status }) => status !== 'FINISHED')
    .map(({ id, name, status }) => (
      <Way
        key={id}
        icon="trophy"
        title={<bdi>{name || t('tournament')}</bdi>}
        detail={t(status)}
        to={tournamentPath(id)}
      />
    ));
}
