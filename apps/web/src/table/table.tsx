import type { Game } from '../game';
import { Play } from './play';
import { useChat } from './use-chat';
import { useCompany } from './use-company';
import { WaitingRoom } from './waiting-room';

/** A game that is gathering or being played, for a player or a spectator. */
export function Table({ game }: { game: Game }) {
  const company = useCompany(game);
  const chat = useChat(game);
  const Screen = game.latest.round === 0 ? WaitingRoom : Play;
  return <Screen game={game} company={company} chat={chat} />;
}
