import { hasEnded, isPerson, isRunning, isSlow } from '@papayoo/engine';
import { useEffect, useState } from 'react';
import { subscribe, useConnection, useToken } from '../api';
import type { Game } from '../game';
import { TableLifeDocument, type TableLifeSubscription } from '../generated/graphql';

/** A reload, or a player who has only just sat down, is not a disconnection. */
const GRACE_MS = 2000;

type Reported = TableLifeSubscription['companyChanged'];

export interface TableLife {
  readonly disconnected: readonly number[];
  readonly rematchOffered: boolean;
  readonly seatRequests: Reported['seatRequests'];
  /** A private table's current code. Undefined until it is known, and for a spectator. */
  readonly inviteCode: string | null | undefined;
}

export function useTableLife({ id, inviteCode, latest, mySeat }: Game): TableLife {
  const [life, setLife] = useState<(Reported & { seated: boolean }) | null>(null);
  const token = useToken();
  const seated = mySeat !== null;
  // Once seated the code is not needed, and the subscription must outlive its being revoked.
  const code = seated ? null : inviteCode;
  // The answer is in seat numbers, which change when the game starts with those present: ask again then.
  const seatCount = latest.seats.length;
  useEffect(
    () =>
      subscribe(TableLifeDocument, () => ({ gameId: id, inviteCode: code }), {
        next: ({ companyChanged }) => setLife({ ...companyChanged, seated }),
      }),
    [id, code, seatCount, seated, token],
  );

  const known = useConnection() === 'live' && !hasEnded(latest) ? life : null;
  // The players of a slow game are not told who is there.
  const isUntold = isSlow(latest.setup) && isRunning(latest);
  const away = latest.seats
    .filter((seat) => !isUntold && isPerson(seat) && seat.number !== mySeat)
    .filter((seat) => known && !known.connectedSeats.includes(seat.number))
    .map((seat) => seat.number);

  const awayNow = away.join();
  const [awayBefore, setAwayBefore] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setAwayBefore(awayNow), GRACE_MS);
    return () => clearTimeout(timer);
  }, [awayNow]);

  return {
    disconnected: away.filter((seat) => awayBefore.split(',').includes(String(seat))),
    rematchOffered: life?.rematchOffered ?? false,
    seatRequests: life?.seatRequests ?? [],
    inviteCode: life?.seated ? life.inviteCode : undefined,
  };
}
