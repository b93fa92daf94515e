import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useMe } from '../api';
import type { Game } from '../game';
import { replayPath } from './links';
import { StartButton, useTableReplay } from './start-button';

/** Those that this tab has been taken to, so that whoever comes back to the result is left there. */
const takenTo = new Set<string>();

const isOccupied = () => document.querySelector('dialog[open], :is(input, textarea):focus') !== null;

/** When one player starts a shared replay, those who are looking at the result are taken along. The rest get a button. */
export default function OnResult({ game }: { game: Game }) {
  const router = useRouter();
  const myId = useMe().me?.id;
  const replay = useTableReplay(game);
  const step = game.events.find((event) => event?.type === 'CardsDealt')?.seq;

  const sawNone = useRef(false);
  const consider = useEffectEvent(() => {
    if (replay === null) sawNone.current = true;
    if (!replay || takenTo.has(replay.id)) return;
    takenTo.add(replay.id);
    if (sawNone.current && replay.leader?.id !== myId && !isOccupied()) router.push(replayPath(game, replay.id, step));
  });
  useEffect(() => consider(), [replay]);

  return step !== undefined && <StartButton game={game} from={{ step, seat: null }} leader={replay?.leader} />;
}
