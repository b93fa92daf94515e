import { useNews, useQuery, useSubscription, useToken } from '../../api';
import { MyStandingDocument, type MyStandingQuery, NoticesChangedDocument } from '../../generated/graphql';

/** The reader's unread notices and suspensions, as they change. */
export function useStanding(): MyStandingQuery | null {
  const variables = useToken() === null ? null : {};
  const { data, refresh } = useQuery(MyStandingDocument, variables);
  useSubscription(NoticesChangedDocument, variables, refresh);
  useNews(({ kind, topic }) => (kind === 'CONNECTED' || topic === 'account') && refresh());
  return data ?? null;
}
