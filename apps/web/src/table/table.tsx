import { arrangementOf, hasEnded, isSlow } from '@papayoo/engine';
import { useEffect } from 'react';
import { type Game, gamePath } from '../game';
import { unlockAudioOnGestures } from './cues';
import { Play } from './play';
import { Starting } from './starting';
import { useChat } from './use-chat';
import { useTableLife } from './use-table-life';
import { useScreenAwake } from './use-visibility';
import { WaitingRoom } from './waiting-room';

/** A game from its waiting room to its result, for a player or a spectator. */
export function Table({ game }: { game: Game }) {
  const life = useTableLife(game);
  const chat = useChat(game);
  const { id, latest } = game;
  const { inviteCode } = life;

  // People also share a table from the address bar.
  const isStale = game.inviteCode !== null && inviteCode !== undefined && inviteCode !== game.inviteCode;
  useEffect(() => {
    if (isStale) history.replaceState(null, '', gamePath(id, inviteCode));
  }, [isStale, id, inviteCode]);

  useEffect(() => unlockAudioOnGestures(), []);
  useScreenAwake(!hasEnded(latest) && !latest.paused && !isSlow(latest.setup));

  if (latest.round > 0) return <Play game={game} life={life} chat={chat} />;
  if (arrangementOf(latest.setup) && !hasEnded(latest)) return <Starting game={game} />;
  return <WaitingRoom game={game} life={life} chat={chat} />;
}
