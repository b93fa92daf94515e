import type { ReactNode } from 'react';
import { useMe, useQuery } from '../api';
import { gamePath } from '../game/address';
import { GroupsAtHomeDocument } from '../generated/graphql';
import { useText } from '../language';
import { Way } from '../ui';
import { groupPath } from './group';
import { messages } from './messages';

const useGroups = () => useQuery(GroupsAtHomeDocument, {}).data?.myGroups.nodes ?? [];

export function MyGroups({ otherwise }: { otherwise: ReactNode }) {
  const t = useText(messages);
  const groups = useGroups();
  if (groups.length === 0) return otherwise;
  return groups.map(({ id, name }) => (
    <Way key={id} icon="chart" title={<bdi>{name || t('group')}</bdi>} detail={t('groupDetail')} to={groupPath(id)} />
  ));
}

/** In each of the reader's groups, the newest table that waits for players and at which they do not sit. */
export function OpenTables() {
  const t = useText(messages);
  const { me } = useMe();
  return useGroups().map(({ name, openTables }) => {
    const table = openTables.find(
      ({ status, standings }) => status === 'OPEN' && !standings.some(({ player }) => player.id === me?.id),
    );
    return (
      table && (
        <Way key={table.id} icon="people" title={t('tableOpen')} detail={<bdi>{name}</bdi>} to={gamePath(table.id)} />
      )
    );
  });
}
