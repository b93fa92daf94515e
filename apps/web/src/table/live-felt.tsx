import { deadlineOf, hasEnded, type View, waitingFor } from '@papayoo/engine';
import type { ReactNode } from 'react';
import { Felt, type FeltProps, type SeatNames } from '../felt';
import type { Game } from '../game';
import { useText } from '../language';
import { Button } from '../ui';
import { Clock } from './clock';
import { hintMessages } from './hint-messages';
import { playMessages } from './play-messages';
import { Prompt } from './prompt';
import styles from './prompt.module.css';
import { Refusal } from './refusal';
import { GameResult, RoundResult } from './result';
import { Notices } from './screen';
import { SeatedFelt } from './seated-felt';
import { sendToServer } from './send-move';
import type { TableLife } from './use-table-life';
import { useHint } from './use-hint';
import { type Move, useMove } from './use-move';
import { useRoundSheet } from './use-round-sheet';

interface LiveFeltProps {
  game: Game;
  view: View;
  names: SeatNames;
  life: TableLife;
  swept: boolean;
  situation: string;
  notices: ReactNode;
  around: Pick<FeltProps, 'corner' | 'dock' | 'footer'>;
}

/** The felt of a live game, with the viewer's hand if they have a seat. */
export function LiveFelt(props: LiveFeltProps) {
  const t = useText(playMessages);
  const { game, view, names, life, swept, situation, around } = props;
  const { latest, mySeat } = game;
  const sheet = useRoundSheet(view, mySeat);

  const overlay = hasEnded(view) ? (
    <GameResult game={game} view={view} names={names} rematchOffered={life.rematchOffered} />
  ) : (
    sheet.open && <RoundResult view={view} names={names} mySeat={mySeat} onClose={sheet.close} />
  );
  const felt = {
    ...around,
    notices: <Notices>{props.notices}</Notices>,
    view,
    names,
    mySeat,
    swept,
    fitted: true,
    bottom: mySeat ?? 1,
    disconnected: life.disconnected,
    overlay: !around.dock && overlay,
    clockFor: (seat: number) => clockAt(latest, seat, mySeat),
  };

  if (hasEnded(view)) return <Felt {...felt} />;
  if (mySeat !== null) return <PlayerFelt {...props} felt={felt} seat={mySeat} onPress={sheet.close} />;
  const prompt = <Prompt aside={t('watching')}>{situation}</Prompt>;
  return <Felt {...felt} prompt={prompt} />;
}

/** The clock runs on the latest state, even while the table shows an earlier one. In the écart, one's own is enough. */
function clockAt(latest: View, seat: number, mySeat: number | null) {
  const deadline = deadlineOf(latest);
  const { turnSeconds } = latest.setup;
  const awaited = waitingFor(latest);
  const shown = mySeat !== null && awaited.includes(mySeat) ? [mySeat] : awaited;
  if (deadline === null || turnSeconds === null || !shown.includes(seat)) return null;
  return <Clock deadline={deadline} turnSeconds={turnSeconds} mine={seat === mySeat} />;
}

interface PlayerFeltProps extends LiveFeltProps {
  felt: FeltProps;
  seat: number;
  onPress: () => void;
}

function PlayerFelt({ game, view, situation, notices, felt, seat, onPress }: PlayerFeltProps) {
  const t = useText(hintMessages);
  const move = useMove(game.latest, view, seat, sendToServer(game.id));
  const { offered, asking, cards, words } = useHint(game, view, seat);
  const press: Move['press'] = (card, how) => {
    onPress();
    move.press(card, how);
  };
  const withRefusals = (
    <Notices>
      {move.error !== null && <Refusal error={move.error} onClose={move.dismissError} />}
      {asking.error !== null && <Refusal error={asking.error} onClose={asking.reset} />}
      {notices}
    </Notices>
  );
  const tool = offered && !move.sent && (
    <Button variant="felt" className={styles.button} busy={asking.pending} onClick={() => asking.run()}>
      {t('hint')}
    </Button>
  );
  return (
    <>
      <SeatedFelt
        {...{ seat, tool }}
        felt={{ ...felt, notices: withRefusals }}
        move={{ ...move, press }}
        situation={words ?? situation}
        advised={cards}
      />
      <span className="visually-hidden" role="status">
        {words}
      </span>
    </>
  );
}
