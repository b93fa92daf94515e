// A club's own notebook. It is told what was played and adds it up, with none of the product's code.

/** Each player's points. */
type Round = Readonly<Record<string, number>>;

export interface NotedGame {
  readonly online: boolean;
  readonly month: number;
  readonly evening?: number;
  readonly rounds: readonly Round[];
  /** Points that a moderator added. */
  readonly ruled?: Round;
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
const playersOf = (games: readonly NotedGame[]) =>
  [...new Set(games.flatMap(({ rounds }) => rounds.flatMap((round) => Object.keys(round))))].sort();

function shareOf({ rounds, ruled }: NotedGame, name: string) {
  const own = rounds.filter((round) => name in round);
  const total = sum(own.map((round) => round[name] ?? 0)) + (ruled?.[name] ?? 0);
  const overPar = total - sum(own.map((round) => 250 / Object.keys(round).length));
  return { total, overPar, played: own.length, missed: rounds.length - own.length };
}

/** To the nearest millionth, so that equal figures compare as equal. */
function figureIn(game: NotedGame, name: string): number {
  const { overPar, played } = shareOf(game, name);
  return Math.round((overPar / played) * 1e6) / 1e6;
}

const stayersIn = (game: NotedGame) => playersOf([game]).filter((each) => shareOf(game, each).missed === 0);

function hasWon(game: NotedGame, name: string): boolean {
  const stayed = stayersIn(game);
  return stayed.includes(name) && stayed.every((each) => shareOf(game, each).total >= shareOf(game, name).total);
}

const gamesOf = (games: readonly NotedGame[], ...names: string[]) =>
  games.filter((game) => names.every((name) => playersOf([game]).includes(name)));

/** By name: against par, games, wins. */
export const tallyOf = (games: readonly NotedGame[]) =>
  playersOf(games).map((name) => {
    const own = gamesOf(games, name);
    const shares = own.map((game) => shareOf(game, name));
    const figure = sum(shares.map(({ overPar }) => overPar)) / sum(shares.map(({ played }) => played));
    return [name, figure, own.length, own.filter((game) => hasWon(game, name)).length];
  });

/** By the other's name: games, ahead, behind. */
export const meetingsOf = (games: readonly NotedGame[], name: string) =>
  playersOf(gamesOf(games, name))
    .filter((other) => other !== name)
    .map((other) => {
      const gaps = gamesOf(games, name, other).map((game) => figureIn(game, name) - figureIn(game, other));
      return [other, gaps.length, gaps.filter((gap) => gap < 0).length, gaps.filter((gap) => gap > 0).length];
    });

/** The worst round, the best game and the worst game. */
export function recordsOf(games: readonly NotedGame[]): number[] {
  const figures = games.flatMap((game) => stayersIn(game).map((name) => figureIn(game, name)));
  const points = games.flatMap(({ rounds }) => rounds.flatMap((round) => Object.values(round)));
  return [Math.max(...points), Math.min(...figures), Math.max(...figures)];
}

/** By name: against par, where a missed round counts as 20 over it. */
export function seasonOf(games: readonly NotedGame[], penalties: Round) {
  const ofEvenings = games.filter(({ evening }) => evening !== undefined);
  return playersOf(ofEvenings).map((name) => {
    const shares = gamesOf(ofEvenings, name).map((game) => shareOf(game, name));
    const overPar = sum(shares.map((each) => each.overPar + 20 * each.missed)) + (penalties[name] ?? 0);
    return [name, overPar / sum(shares.map(({ played, missed }) => played + missed))];
  });
}
