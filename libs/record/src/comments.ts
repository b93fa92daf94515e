import type { GameState } from '@papayoo/engine';
import { LINE_BREAK } from './lines';
import { MAX_RECORD_BYTES } from './record';

/** Something said of one step of a game. */
export interface StepComment {
  readonly step: number;
  readonly author: string;
  readonly text: string;
  /** Only its author may read it. */
  readonly isPrivate: boolean;
}

/** Half of what a record may hold, so that one with many comments can still be read back. */
const MOST_BYTES = MAX_RECORD_BYTES / 2;

/** A line break in someone's words must not begin a line of the game. */
function linesOf({ step, author, text, isPrivate }: StepComment): string[] {
  const whole = `Step ${step}, ${author}${isPrivate ? ' (private)' : ''}: ${text}`;
  return whole.split(LINE_BREAK).map((line, index) => `#${index === 0 ? ' ' : '   '}${line}`.trimEnd());
}

/** The line that a comment follows: a round's trick, its deal (trick 0) or its points, or with round 0 the header. */
export const placeOf = (round: number, trick: number | 'points'): string => (round === 0 ? '' : `${round} ${trick}`);

const placeAt = ({ round, scores, tricks, trick }: GameState): string =>
  placeOf(round, scores.length >= round ? 'points' : tricks.length + Math.min(trick.length, 1));

/** Hands out the lines of each place once. `rest` gives those that no written line has taken. */
export function placeComments(frames: readonly GameState[], comments: readonly StepComment[]) {
  const places = new Map<string, string[]>();
  const encoder = new TextEncoder();
  let [bytes, leftOut] = [0, 0];
  for (const comment of comments.toSorted((one, other) => one.step - other.step)) {
    const [frame, lines] = [frames[comment.step - 1], linesOf(comment)];
    bytes += encoder.encode(lines.join('\n')).length + 1;
    if (!frame || bytes > MOST_BYTES) leftOut++;
    else places.set(placeAt(frame), [...(places.get(placeAt(frame)) ?? []), ...lines]);
  }
  return {
    at(place: string): string[] {
      const lines = places.get(place) ?? [];
      places.delete(place);
      return lines;
    },
    rest: (): string[] => [...[...places.values()].flat(), ...(leftOut > 0 ? [`# Comments left out: ${leftOut}`] : [])],
  };
}

export type PlacedComments = ReturnType<typeof placeComments>;
