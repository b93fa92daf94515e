import { useQuery } from '../api';
import { PlayersWaitingDocument } from '../generated/graphql';
import { useText } from '../language';
import { Way } from '../ui';
import { messages } from './messages';

/** Shown only while someone is there to play with. The menu always leads to the queue. */
export default function PlayNow() {
  const t = useText(messages);
  const count = useQuery(PlayersWaitingDocument, {}).data?.playersWaiting ?? 0;
  return count > 0 && <Way icon="clock" title={t('title')} detail={t('waiting', { count })} to="/queue/" />;
}
