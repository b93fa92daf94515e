import { command, useActions } from '../../api';
import type { Game } from '../../game';
import { isHosting } from '../../game/hosting';
import { ChangeTableOptionsDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Slot } from '../../slots';
import { ErrorNotice, Panel, useDuration } from '../../ui';
import { PaceChoice } from '../pace-choice';
import { messages } from './messages';

/** In the waiting room of a slow table: how it is played, and for its host, how long a move may take. */
export default function OwnPace({ game }: { game: Game }) {
  const t = useText(messages);
  const { exactly } = useDuration();
  const action = useActions();
  const { id: gameId, latest, mySeat } = game;
  const seconds = latest.setup.turnSeconds ?? 0;
  const change = (turnSeconds: number) =>
    action.run(String(turnSeconds), () =>
      command(ChangeTableOptionsDocument, (commandId) => ({ gameId, changes: { turnSeconds }, commandId })),
    );
  return (
    <Panel title={t('ownPace')}>
      <p>{t('ownPaceLead', { time: exactly(seconds) })}</p>
      {isHosting(game) && <PaceChoice seconds={seconds} onChange={change} />}
      <ErrorNotice error={action.error} />
      {mySeat !== null && <Slot name="slowTable" game={game} />}
    </Panel>
  );
}
