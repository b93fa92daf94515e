import { useEffect, useMemo, useState } from 'react';
import { type Action, request, subscribe, useAction, useQuery } from '../api';
import type { GameAddress } from '../game';
import {
  AskForReviewDocument,
  GameReviewDocument,
  type GameReviewQuery,
  ReviewAdvancedDocument,
  type ReviewedMoveFragment,
  type ReviewHeadwayFragment,
} from '../generated/graphql';
import { defineMessages, useText } from '../language';
import type { Note, Notes } from '../studio/moment';

type Stored = NonNullable<GameReviewQuery['game']>['review'];

export interface Review {
  /** Undefined until it has been read. */
  readonly stored: Stored | undefined;
  readonly error: unknown;
  readonly retry: () => void;
  readonly ask: Action<[]>;
  /** From 0 to 1 while the server is at work, and otherwise null. */
  readonly progress: number | null;
  readonly roundsDone: number;
  /** By seq. */
  readonly moves: ReadonlyMap<number, ReviewedMoveFragment>;
  readonly notes: Notes;
}

export const faultMessages = defineMessages<Note['tone']>({
  en: { inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
  fr: { inaccuracy: 'Imprécision', mistake: 'Erreur', blunder: 'Gaffe' },
});

const TONES: Partial<Record<string, Note['tone']>> = {
  INACCURACY: 'inaccuracy',
  MISTAKE: 'mistake',
  BLUNDER: 'blunder',
};

const isUnderWay = ({ status }: ReviewHeadwayFragment) => status === 'QUEUED' || status === 'RUNNING';
const doneIn = ({ rounds }: ReviewHeadwayFragment) => rounds.filter(({ status }) => status === 'DONE').length;

/** A game's review, read once `wanted` has been true, and followed while it is being made. */
export function useReview({ id, inviteCode }: GameAddress, wanted: boolean): Review {
  const t = useText(faultMessages);
  const [begun, setBegun] = useState(wanted);
  if (wanted && !begun) setBegun(true);
  const { data, error, refresh } = useQuery(GameReviewDocument, begun ? { id, inviteCode } : null);
  const stored = data?.game?.review;
  const [heard, setHeard] = useState<{ since: Stored; progress?: number; error?: unknown } | null>(null);
  const ask = useAction(() => request(AskForReviewDocument, { id, inviteCode }).then(refresh));

  useEffect(() => {
    if (!stored || !isUnderWay(stored)) return undefined;
    return subscribe(ReviewAdvancedDocument, () => ({ id, inviteCode }), {
      next({ reviewProgress: now }) {
        setHeard({ since: stored, progress: now.progress });
        // Every read brings all the rounds that are done, so a long game is read again only as their number doubles.
        if (!isUnderWay(now) || doneIn(now) >= Math.max(doneIn(stored) * 2, 1)) refresh();
      },
      error: (refusal) => setHeard({ since: stored, error: refusal }),
    });
  }, [id, inviteCode, stored, refresh]);

  const moves = useMemo(
    () => new Map(stored?.rounds.flatMap((round) => round.moves).map((move) => [move.seq, move])),
    [stored],
  );
  const notes = useMemo(() => {
    const found = new Map<number, Note>();
    for (const { seq, seat, grade, alternatives } of moves.values()) {
      const tone = TONES[grade];
      if (tone) found.set(seq, { seat, tone, label: t(tone), better: alternatives[0]?.cards ?? [] });
    }
    return found;
  }, [moves, t]);

  const fresh = heard?.since === stored ? heard : null;
  const progress = stored && isUnderWay(stored) ? (fresh?.progress ?? stored.progress) : null;
  const roundsDone = stored ? doneIn(stored) : 0;
  return { stored, error: error ?? fresh?.error, retry: refresh, ask, progress, roundsDone, moves, notes };
}
