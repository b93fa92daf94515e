import { useQuery, useToken } from '../../api';
import { MyStandingDocument, type MyStandingQuery } from '../../generated/graphql';

/** The reader's unread notices and suspensions, as they change. */
export function useStanding(): MyStandingQuery | null {
  const variables = useToken() === null ? null : {};
  const { data } = useQuery(MyStandingDocument, variables);
  return data ?? null;
}
