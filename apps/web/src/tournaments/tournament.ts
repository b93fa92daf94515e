import { SEAT_COUNT } from '@papayoo/engine';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { command, invalidate, type Operation } from '../api';
import { gamePath } from '../game';
import { TournamentDocument, type TournamentQuery } from '../generated/graphql';
import { useText } from '../language';
import { messages } from './messages';

export type Tournament = NonNullable<TournamentQuery['tournament']>;
export type Sitting = Tournament['sittings'][number];
export type Table = Sitting['tables'][number];
export type Entrant = Tournament['entrants'][number];
export interface TournamentProps {
  readonly tournament: Tournament;
}

export const tournamentPath = (id: string, view?: 'screen' | 'print'): string =>
  `/tournaments/${id}/${view ? `?view=${view}` : ''}`;
export const seasonPath = (id: string): string => `/seasons/${id}/`;

export const runningSitting = ({ sittings }: Tournament): Sitting | undefined => sittings.find(({ ended }) => !ended);

export const tableWith = <Seated extends Pick<Table, 'entrants'>>(
  tables: readonly Seated[] | null | undefined,
  entrant: number | undefined,
) => tables?.find(({ entrants }) => entrants.some(({ number }) => number === entrant));

/** People have left it, and it has too few to play its next round. */
export const isShort = ({ entrants, over }: Pick<Table, 'entrants'> & Partial<Table>): boolean =>
  !over && entrants.length < SEAT_COUNT.min;

/** Sends a command to a tournament, and has the page read it again. */
export async function send<Variables extends { tournamentId: string; commandId: string }>(
  { id: tournamentId }: Pick<Tournament, 'id'>,
  operation: Operation<unknown, Variables>,
  variables: Omit<NoInfer<Variables>, 'tournamentId' | 'commandId'>,
): Promise<void> {
  await command(operation, (commandId) => ({ ...variables, tournamentId, commandId }) as Variables);
  invalidate(TournamentDocument);
}

/** An entrant's name by their number. Namesakes show that number too. */
export function useEntrantName({ entrants }: Tournament): (number: number) => string {
  const t = useText(messages);
  const counts = new Map<string, number>();
  for (const { name } of entrants) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
  const names = new Map(entrants.map(({ number, name }) => [number, name]));
  return (number) => {
    const name = names.get(number);
    if (!name) return t('unnamed', { number });
    return counts.get(name.toLowerCase()) === 1 ? name : `${name} (${number})`;
  };
}

/** So that someone who comes back to look at the standings is left there. */
const visited = new Set<string>();
export const noteVisit = (gameId: string): void => void visited.add(gameId);

/** Takes a player to their table when it opens. */
export function useTakenToTable(tournament: Tournament | null | undefined): void {
  const router = useRouter();
  const table = tournament && tableWith(runningSitting(tournament)?.tables, tournament.myEntrant?.number);
  const gameId = table && !table.over ? table.gameId : null;
  useEffect(() => {
    if (gameId === null || visited.has(gameId)) return;
    noteVisit(gameId);
    router.push(gamePath(gameId));
  }, [gameId, router]);
}
