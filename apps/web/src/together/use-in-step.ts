import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { createValue, useStored } from '../api';
import { type Spot, useMoment } from '../studio/moment';
import type { SharedReplay } from './use-shared-replay';

const keyOf = ({ step, seat }: Spot) => `${step} ${seat ?? ''}`;

/**
 * Keeps the reader's replay and the shared one in step. Any move that this did not make is the reader's own: a leader's
 * takes the others along, and anyone else has then wandered off until they come back.
 */
export function useInStep({ replay, isLeader, sending, lead }: SharedReplay) {
  const { step, seat, outline, goTo } = useMoment();
  const [wandering] = useState(() => createValue(false));
  const isWandering = useStored(wandering) && !isLeader;
  const { busy } = useStored(sending);
  const here = keyOf({ step, seat });
  // In a running game, the leader's feed may be a step ahead of this one.
  const target = replay && { step: Math.min(replay.step, outline.last), seat: replay.seat };
  const there = target && keyOf(target);
  const known = useRef(here);

  const noticeOwnMove = useEffectEvent(() => {
    if (known.current === here) return;
    known.current = here;
    if (isLeader) lead({ step, seat });
    else wandering.set(there !== null && here !== there);
  });
  useEffect(() => noticeOwnMove(), [here]);

  // A leader follows too, after a reload or a move on another device, but never the echo of their own earlier move.
  const follow = useEffectEvent(() => {
    if (isLeader) wandering.set(false);
    const own = sending.get();
    const isEcho = isLeader && (own.busy || (replay?.version ?? 0) < own.version);
    if (!target || there === null || there === here || isEcho || wandering.get()) return;
    known.current = there;
    goTo(target);
  });
  useEffect(() => follow(), [there, replay?.version, isLeader, isWandering, busy]);

  return { isWandering, comeBack: () => wandering.set(false) };
}
