import type { Card } from '@papayoo/engine';
import type { ReviewedMoveFragment } from '../generated/graphql';
import type { Tone } from '../studio/moment';

export type Move = ReviewedMoveFragment;
export type Choice = Move['alternatives'][number];

const TONES: Partial<Record<Move['grade'], Tone>> = {
  INACCURACY: 'inaccuracy',
  MISTAKE: 'mistake',
  BLUNDER: 'blunder',
  UNCLEAR: 'unclear',
  BEST: 'best',
};

/** The analyser's least loss for a fault. A move that loses less is a right answer. */
export const FAULT_POINTS = 3;

export const toneOf = ({ grade }: Move): Tone | undefined => TONES[grade];
export const isFault = ({ reason }: Move): boolean => reason !== null;
export const betterCards = ({ alternatives }: Move): readonly Card[] => alternatives[0]?.cards ?? [];
export const worstFirst = (moves: readonly Move[]): Move[] =>
  moves.filter(isFault).sort((a, b) => b.played.loss - a.played.loss);
export const lossOf = (moves: readonly Move[]): number =>
  moves.filter(isFault).reduce((sum, { played }) => sum + played.loss, 0);
