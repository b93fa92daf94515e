import { hasEnded } from '@papayoo/engine';
import { isolated, seatNames } from '../felt';
import { type Game, gamePath } from '../game';
import { useText } from '../language';
import { ButtonLink, useTitle } from '../ui';
import { messages } from './messages';
import { Replay } from './replay';
import { usePlace } from './use-place';

/** The replay of a game that the server holds, at the place that the address gives. */
export function Studio({ game }: { game: Game }) {
  const t = useText(messages);
  const [place, moveTo] = usePlace();
  const { id, inviteCode, latest, mySeat } = game;
  useTitle(t('tabTitle', { names: seatNames(latest, game.players).map(isolated).join(', ') }));

  const live = !hasEnded(latest) && (
    <ButtonLink href={gamePath(id, inviteCode)} variant="primary" size="small">
      {t('live')}
    </ButtonLink>
  );
  return <Replay game={game} place={place} onMove={moveTo} mySeat={mySeat} labels={live} />;
}
