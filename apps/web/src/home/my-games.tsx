import { useMe, useQuery } from '../api';
import { MyTablesDocument } from '../generated/graphql';
import { useText } from '../language';
import type { Listed } from '../search/game-card';
import { Panel } from '../ui';
import { messages } from './messages';
import { TableList } from './tables';

const SHOWN = 3;

/** The reader's unfinished games, those that wait for them first, and the last that they finished. */
export function useMyGames(): { current: readonly Listed[]; recent: readonly Listed[] } {
  const { me } = useMe();
  // One damaged game has no state, and must not hide the others.
  const { data } = useQuery(MyTablesDocument, me && { recent: SHOWN }, { partial: true });

  const awaitsMe = ({ state, standings }: Listed) =>
    standings.some(({ seat, player, away }) => player.id === me?.id && !away && state?.waitingFor.includes(seat));
  const current = (data?.current.nodes ?? []).toSorted((a, b) => Number(awaitsMe(b)) - Number(awaitsMe(a)));
  return { current, recent: data?.recent.nodes ?? [] };
}

export function MyGames({ title, games }: { title: 'myTables' | 'myRecent'; games: readonly Listed[] }) {
  const t = useText(messages);
  if (games.length === 0) return null;
  return (
    <Panel bare title={t(title)}>
      <TableList games={games} shown={SHOWN} compact />
    </Panel>
  );
}
