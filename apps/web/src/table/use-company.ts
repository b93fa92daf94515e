import { hasEnded, isPerson } from '@papayoo/engine';
import { useEffect, useState } from 'react';
import { subscribe, useConnection } from '../api';
import type { Game } from '../game';
import { TableCompanyDocument, type TableCompanySubscription } from '../generated/graphql';

/** A reload, or a player who has only just sat down, is not a disconnection. */
const GRACE_MS = 2000;

export interface Company {
  readonly disconnected: readonly number[];
  readonly rematchOffered: boolean;
}

export function useCompany({ id, inviteCode, latest, mySeat }: Game): Company {
  const [company, setCompany] = useState<TableCompanySubscription['companyChanged'] | null>(null);
  // Once seated the code is not needed, and the subscription must outlive its being revoked.
  const code = mySeat === null ? inviteCode : null;
  // The answer is in seat numbers, which change when the game starts with those present: ask again then.
  const seatCount = latest.seats.length;
  useEffect(
    () =>
      subscribe(TableCompanyDocument, () => ({ gameId: id, inviteCode: code }), {
        next: ({ companyChanged }) => setCompany(companyChanged),
      }),
    [id, code, seatCount],
  );

  const known = useConnection() === 'live' && !hasEnded(latest) ? company : null;
  const away = latest.seats
    .filter((seat) => isPerson(seat) && seat.number !== mySeat)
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
    rematchOffered: company?.rematchOffered ?? false,
  };
}
