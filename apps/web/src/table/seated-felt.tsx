import { type Card, seatAt, type View, waitingFor } from '@papayoo/engine';
import type { ReactNode } from 'react';
import { Felt, type FeltProps } from '../felt';
import { Hand } from './hand';
import { Ecart } from './look-back';
import { MovePrompt } from './prompt';
import type { Move } from './use-move';

interface SeatedFeltProps {
  felt: FeltProps & { view: View };
  seat: number;
  move: Move;
  situation: string;
  /** Marked as the cards to choose. */
  advised?: readonly Card[];
  /** Before the prompt's own button. */
  tool?: ReactNode;
}

/** The felt with a hand that can be played. */
export function SeatedFelt({ felt, seat, move, situation, advised = [], tool }: SeatedFeltProps) {
  const { view, names } = felt;
  const { hand, dealt, received } = seatAt(view, seat);
  const awaited = waitingFor(view).includes(seat);
  const chosen = move.chosen ? [move.chosen] : (move.left ?? []);
  // What arrived is news until the player's first card.
  const fresh = hand?.length === dealt?.length ? (received ?? []) : [];
  // Advice needs its line.
  const hasRoom = !move.touched && advised.length === 0;
  const arrived = fresh.length > 0 && hasRoom && <Ecart view={view} seat={seat} names={names} way="received" />;
  const passed = view.phase === 'PASSING' && !awaited && <Ecart view={view} seat={seat} names={names} way="gave" />;

  return (
    <Felt
      {...felt}
      prompt={<MovePrompt {...{ view, seat, move, situation, tool }} ecart={arrived || passed} />}
      hand={
        <Hand
          {...{ fresh, advised, awaited, chosen }}
          cards={hand ?? []}
          papayoo={view.papayoo}
          choosable={move.choosable}
          raised={[...move.picked, move.touched, ...chosen].filter((card) => card !== null)}
          onEscape={move.undo}
          onPress={move.press}
        />
      }
    />
  );
}
