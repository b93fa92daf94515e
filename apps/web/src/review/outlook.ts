import { handSizeFor, seatAt } from '@papayoo/engine';
import { frameAt, type ReplayedGame } from '../studio/outline';
import { isFault, lossOf, type Move } from './move';

type Game = Pick<ReplayedGame, 'events' | 'frames'>;

/** The round's score that a seat could expect at one of its moves: with the best choice, and with its own. */
export interface Prospect {
  readonly move: Move;
  readonly best: number;
  readonly played: number;
}

export interface Outlook {
  readonly round: number;
  readonly prospects: readonly Prospect[];
  readonly score: number;
  readonly tricks: number;
}

/** One for each round in which `moves`, all of one seat and in order, has any. */
export function outlooksOf(game: Game, moves: readonly Move[]): Outlook[] {
  const { scores, seats } = frameAt(game, game.frames.length);
  return scores.flatMap((points, index) => {
    const own = moves.filter(({ round }) => round === index + 1);
    const prospects = own.map((move) => {
      const played = seatAt(frameAt(game, move.seq), move.seat).roundPoints + move.played.expected;
      return { move, played, best: played - move.played.loss };
    });
    const score = own[0] && points[own[0].seat - 1];
    return score === undefined ? [] : [{ round: index + 1, prospects, score, tricks: handSizeFor(seats.length) }];
  });
}

/**
 * Whole numbers. `deal`, `play` and `luck` add up to the score. `risked` is the sum of the faults' losses, which may be far
 * more than any score: fault after fault risks the same points, and other players give them back. So a round's faults are
 * charged only with points that were really taken beyond what its deal was worth.
 */
export function accountOf(outlooks: readonly Outlook[]): Record<'score' | 'deal' | 'play' | 'luck' | 'risked', number> {
  const sum = (of: (outlook: Outlook) => number) => outlooks.reduce((all, each) => all + of(each), 0);
  const dealOf = ({ prospects }: Outlook) => Math.round(prospects[0]?.best ?? 0);
  const riskedIn = ({ prospects }: Outlook) => lossOf(prospects.map(({ move }) => move));
  const [score, deal] = [sum((each) => each.score), sum(dealOf)];
  const risked = Math.round(sum(riskedIn));
  const charged = sum((each) => Math.min(riskedIn(each), Math.max(0, each.score - dealOf(each))));
  const play = Math.round(charged);
  return { score, deal, play, luck: score - deal - play, risked };
}

/** A step at which a seat's expected score jumped: by a fault of its own, or else by what others held and did. */
export interface TurningPoint {
  readonly step: number;
  readonly round: number;
  readonly trick: number | null;
  readonly points: number;
  readonly fault: Move | null;
}

/** A smaller jump may be no more than the error of two estimates. */
const LEAST_LUCK = 10;

function luckAfter(game: Game, { round, prospects, score }: Outlook): TurningPoint[] {
  return prospects.flatMap(({ move, played }, index) => {
    const next = prospects[index + 1];
    const points = (next?.best ?? score) - played;
    const won = game.events.slice(move.seq, next?.move.seq).find((event) => event?.type === 'TrickWon');
    const tookPoints = won?.seat === move.seat && won.points > 0;
    const step = (next && !tookPoints ? next.move.seq - 1 : won?.seq) ?? move.seq;
    const { tricks, trick } = frameAt(game, step);
    const at = move.trick === null ? null : tricks.length + (trick.length > 0 ? 1 : 0);
    return Math.abs(points) >= LEAST_LUCK ? [{ step, round, trick: at, points, fault: null }] : [];
  });
}

/** The largest jumps in the order of play. The worst fault is always among them, as luck would often crowd it out. */
export function turningPointsOf(game: Game, outlooks: readonly Outlook[], count = 3): TurningPoint[] {
  const largestFirst = (a: TurningPoint, b: TurningPoint) => Math.abs(b.points) - Math.abs(a.points);
  const faults = outlooks
    .flatMap(({ prospects }) => prospects.map(({ move }) => move).filter(isFault))
    .map((move) => ({ step: move.seq, round: move.round, trick: move.trick, points: move.played.loss, fault: move }))
    .sort(largestFirst);
  const rest = [...faults.slice(1), ...outlooks.flatMap((each) => luckAfter(game, each))].sort(largestFirst);
  return [...faults.slice(0, 1), ...rest].slice(0, count).sort((a, b) => a.step - b.step);
}
