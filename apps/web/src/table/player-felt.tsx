import type { View } from '@papayoo/engine';
import type { ReactNode } from 'react';
import type { FeltProps } from '../felt';
import type { Game } from '../game';
import { useText } from '../language';
import { Button } from '../ui';
import { hintMessages } from './hint-messages';
import styles from './prompt.module.css';
import { Refusal } from './refusal';
import { Notices } from './screen';
import { SeatedFelt } from './seated-felt';
import { sendToServer } from './send-move';
import { useHint } from './use-hint';
import { type Move, useMove } from './use-move';

export interface PlayerFeltProps {
  game: Game;
  view: View;
  situation: string;
  notices: ReactNode;
  felt: FeltProps;
  seat: number;
  onPress: () => void;
}

/** A player's place at a live table. */
export function PlayerFelt({ game, view, situation, notices, felt, seat, onPress }: PlayerFeltProps) {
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
