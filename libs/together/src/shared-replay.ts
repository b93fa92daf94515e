import { type Card, parseCard } from '@papayoo/engine';
import type { GameView } from '@papayoo/games';
import { badInput, checkRange, Refused } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import { cardsKnownToAll } from './openness';

/** The wake-up that anything of a shared replay has changed. Its key is the replay's id. */
export const REPLAY_CHANGED = 'shared-replay';
/** The wake-up that who is in a game's shared replays has changed. Its key is the game's id. */
export const REPLAY_PEOPLE_CHANGED = 'shared-replay-people';

/** A member is there for this long after a server last saw them follow. It outlasts a reload or a short tunnel. */
export const PRESENT_MS = 40_000;

/** Where a leader has taken the others. It names no card that is hidden from anyone, so all are sent the same. */
export interface Position {
  readonly step: number;
  readonly seat: number | null;
  readonly pointedCard: Card | null;
  readonly pointedSeat: number | null;
}

export interface SharedReplay extends Position {
  readonly id: string;
  readonly gameId: string;
  readonly version: number;
  readonly leaderId: string | null;
  /** Those who are there now, in the order in which they came. */
  readonly presentIds: readonly string[];
}

export const isPresent = ({ seenAt }: Row.SharedReplayMember, now: number): boolean =>
  seenAt !== null && now - seenAt.getTime() < PRESENT_MS;

export function replayFrom(
  row: Row.SharedReplay,
  members: readonly Row.SharedReplayMember[],
  now: number,
): SharedReplay {
  const { id, gameId, version, leaderId, step, seat, pointedSeat } = row;
  const pointedCard = row.pointedCard === null ? null : parseCard(row.pointedCard);
  const presentIds = members.filter((member) => isPresent(member, now)).map(({ playerId }) => playerId);
  return { id, gameId, version, leaderId, step, seat, pointedCard, pointedSeat, presentIds };
}

export const isLed = ({ leaderId, presentIds }: SharedReplay): boolean =>
  leaderId !== null && presentIds.includes(leaderId);

export function checkPosition(view: GameView, position: Position): Position {
  const { step, seat, pointedCard, pointedSeat } = position;
  const seats = { min: 1, max: view.latest.seats.length };
  checkRange('step', step, { min: 1, max: view.seq });
  if (seat !== null) checkRange('seat', seat, seats);
  if (pointedSeat !== null) checkRange('pointedSeat', pointedSeat, seats);
  if (pointedCard !== null && !cardsKnownToAll(view, step).includes(pointedCard)) {
    const message = 'Not everyone may see that card at that step. Point at one that has been played.';
    throw badInput('pointedCard', message, { reason: 'CARD_STILL_HIDDEN' });
  }
  return { step, seat, pointedCard, pointedSeat };
}

export const noSuchReplay = (): Refused =>
  new Refused('NOT_FOUND', 'There is no such shared replay of this game. It may have ended: start another.', {
    reason: 'NO_SUCH_REPLAY',
  });

export const notTheLeader = (): Refused =>
  new Refused('FORBIDDEN', 'Someone else leads this shared replay. Ask them to hand over.', {
    reason: 'NOT_THE_LEADER',
  });
