import { hasEnded } from '@papayoo/engine';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { type Action, request, subscribe, useAction, useQuery } from '../api';
import type { Game } from '../game';
import {
  AskForReviewDocument,
  GameReviewDocument,
  type GameReviewQuery,
  ReviewAdvancedDocument,
  type ReviewHeadwayFragment,
} from '../generated/graphql';
import { useText } from '../language';
import type { Note, Notes } from '../studio/moment';
import { betterCards, isFault, type Move, toneOf } from './move';
import { type Outlook, outlooksOf } from './outlook';
import { verdictMessages } from './verdict-messages';
import { worstWanted } from './worst-link';

type Stored = NonNullable<GameReviewQuery['game']>['review'];

export interface Review {
  /** Undefined until it has been read. */
  readonly stored: Stored | undefined;
  readonly error: unknown;
  readonly retry: () => void;
  readonly ask: Action<[]>;
  /** From 0 to 1 while the server is at work, and otherwise null. */
  readonly progress: number | null;
  /** By seq. */
  readonly moves: ReadonlyMap<number, Move>;
  readonly notes: Notes;
  /** A seat's judged moves since its last player took it. A latecomer did not make the bot's. */
  readonly movesOf: (seat: number) => readonly Move[];
  /** The seat that is being coached, with its judged moves and rounds. */
  readonly whose: number;
  readonly own: readonly Move[];
  /** `movesOf` that seat. */
  readonly theirs: readonly Move[];
  readonly outlooks: readonly Outlook[];
  readonly choose: (seat: number) => void;
}

/** A longer game uses up much of a player's rate, so it waits to be asked for. */
const ROUNDS_UNASKED = 8;

const isUnderWay = ({ status }: ReviewHeadwayFragment) => status === 'QUEUED' || status === 'RUNNING';
const roundsOf = ({ rounds }: ReviewHeadwayFragment, seat: number) =>
  rounds.filter(({ seatsDone }) => seatsDone.includes(seat)).length;

/** Every read brings all the moves so far, so it is made again only as the seat's rounds double, or are all there. */
function isWorthReading(now: ReviewHeadwayFragment, held: ReviewHeadwayFragment, seat: number): boolean {
  const [ready, shown] = [roundsOf(now, seat), roundsOf(held, seat)];
  return !isUnderWay(now) || (ready > shown && (ready >= 2 * shown || ready === now.rounds.length));
}

/** A game's review, followed while it is being made. One who played in a game that has ended need not ask for it. */
export function useReview(game: Game, viewedSeat: number | null): Review {
  const t = useText(verdictMessages);
  const { id, inviteCode, latest, mySeat, events, frames } = game;
  const scored = latest.scores.length;
  const [chosen, choose] = useState<number | null>(null);
  const whose = Math.min(viewedSeat ?? chosen ?? mySeat ?? 1, latest.seats.length);
  const { data, error, refresh } = useQuery(GameReviewDocument, scored > 0 ? { id, inviteCode } : null);
  const stored = data?.game?.review;
  const [heard, setHeard] = useState<{ since: Stored; progress?: number; error?: unknown } | null>(null);
  const ask = useAction(() => request(AskForReviewDocument, { id, inviteCode, firstSeat: whose }).then(refresh));

  const askNow = useEffectEvent(() => ask.run());
  const isOwed = mySeat !== null && hasEnded(latest) && (scored <= ROUNDS_UNASKED || worstWanted.get() === id);
  const asksItself = isOwed && (stored?.rounds.some(({ status }) => status === 'NOT_REQUESTED') ?? false);
  useEffect(() => {
    if (asksItself) askNow();
  }, [asksItself]);

  useEffect(() => {
    if (!stored || !isUnderWay(stored)) return undefined;
    return subscribe(ReviewAdvancedDocument, () => ({ id, inviteCode }), {
      next({ reviewProgress: now }) {
        setHeard({ since: stored, progress: now.progress });
        if (isWorthReading(now, stored, whose)) refresh();
      },
      error: (refusal) => setHeard({ since: stored, error: refusal }),
    });
  }, [id, inviteCode, stored, whose, refresh]);

  const moves = useMemo(
    () => new Map(stored?.rounds.flatMap((round) => round.moves).map((move) => [move.seq, move])),
    [stored],
  );
  const notes = useMemo(() => {
    const found = new Map<number, Note>();
    for (const move of moves.values()) {
      const [tone, better] = [toneOf(move), isFault(move) ? betterCards(move) : []];
      const onTimeline = isFault(move) && move.seat === whose;
      if (tone) found.set(move.seq, { seat: move.seat, tone, label: t(move.grade), better, onTimeline });
    }
    return found;
  }, [moves, whose, t]);
  // The review may hear of a round before the game's own feed has brought its end.
  const own = useMemo(
    () => [...moves.values()].filter(({ seat, round }) => seat === whose && round <= scored),
    [moves, whose, scored],
  );
  const movesOf = (number: number) => {
    const holder = latest.seats[number - 1]?.playerId;
    const seatedAt = frames.findIndex(({ seats }) => seats[number - 1]?.playerId === holder);
    return [...moves.values()].filter(({ seat, round, seq }) => seat === number && round <= scored && seq > seatedAt);
  };
  const outlooks = useMemo(() => outlooksOf({ events, frames }, own), [events, frames, own]);

  const fresh = heard?.since === stored ? heard : null;
  const progress = stored && isUnderWay(stored) ? (fresh?.progress ?? stored.progress) : null;
  const trouble = error ?? fresh?.error;
  const coached = { whose, own, theirs: movesOf(whose), outlooks, choose };
  return { stored, error: trouble, retry: refresh, ask, progress, moves, notes, movesOf, ...coached };
}
