import { useQuery } from '../api';
import { TableProgressDocument, type TableProgressQuery } from '../generated/graphql';
import type { Table, Tournament } from './tournament';

export type Progress = NonNullable<TableProgressQuery['tournament']>['sittings'][number]['tables'][number]['progress'];

/** Where each game of an online sitting stands. */
export function useProgress({ id, inPerson, status }: Tournament) {
  const wanted = !inPerson && status === 'PLAYING';
  const { data, refresh } = useQuery(TableProgressDocument, wanted ? { id } : null);
  const tables = data?.tournament?.sittings.at(-1)?.tables;
  const find = ({ gameId, over }: Table) => (over ? undefined : tables?.find((table) => table.gameId === gameId));
  return {
    refresh,
    isDamaged: (table: Table) => find(table)?.damaged === true,
    of: (table: Table) => find(table)?.progress ?? null,
  };
}
