import { ServiceDocument } from '../generated/graphql';
import { useQuery } from './query';

/** A path as a link to give to someone else: at the server's public address if it has one. */
export function useShareUrl(path: string): string {
  const base = useQuery(ServiceDocument, {}).data?.service.publicUrl ?? location.origin;
  return base.replace(/\/$/, '') + path;
}
