import { type LoggedGame, totalOf } from './logged-game';
import { remembered, type Sim } from './part';

export interface Measure {
  readonly kind: string;
  readonly seat?: number;
  readonly points?: number;
}

/** Each ruling that stands, as the moderator sent it. */
export const rulings = remembered<{ gameId: string; seq: number; measures: Measure[] }[]>('rulings', () => []);

/** A finished game's result as ruled, counted from its log and the crowd's own memory of the rulings. */
export function resultOf(sim: Sim, game: LoggedGame) {
  const measures = rulings(sim).flatMap((ruling) => (ruling.gameId === game.id ? ruling.measures : []));
  const voided = measures.some(({ kind }) => kind === 'VOID');
  const totals = game.seats.map(({ number }) =>
    measures.reduce((sum, { seat, points = 0 }) => sum + (seat === number ? points : 0), totalOf(game, number)),
  );
  const seats = game.seats.map(({ number, playerId }, index) => {
    const total = totals[index] ?? 0;
    return { seat: number, playerId, total, won: !voided && total === Math.min(...totals) };
  });
  return { voided, isRuled: voided || measures.some(({ kind }) => kind === 'ADJUST'), seats };
}

export const finishedGames = (sim: Sim): LoggedGame[] => sim.games.filter(({ status }) => status === 'FINISHED');

/** A few finished games to check, with the latest ruled ones always among them. */
export function gamesToCheck(sim: Sim, wanted: (game: LoggedGame) => boolean = () => true): LoggedGame[] {
  const games = finishedGames(sim).filter(wanted);
  const ruled = games.filter((game) => resultOf(sim, game).isRuled).slice(-2);
  return [...new Set([...ruled, ...sim.draw.shuffled(games).slice(0, 2)])];
}
