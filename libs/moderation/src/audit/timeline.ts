import type { Actor, Card, GameEvent } from '@papayoo/engine';
import type { ActivityKind, RefusalDetail } from '@papayoo/games';
import { checkPageSize } from '@papayoo/guard';
import type { ModerationBase } from '../base';
import { notACursor, type Page, type Paging } from '../page';
import { cardsIn, isMove, thinkingMs, walk } from './move';

export type MomentKind = 'EVENT' | 'CHAT' | ActivityKind;

export interface Moment {
  /** Sorts the timeline, and is its cursor. */
  readonly id: string;
  readonly kind: MomentKind;
  readonly at: Date;
  readonly seq: number;
  readonly seat: number | null;
  readonly playerId: string | null;
  readonly eventType?: string;
  readonly actor?: Actor;
  readonly thinkingMs?: number;
  readonly cards?: readonly string[];
  readonly text?: string | null;
  readonly command?: string;
  readonly code?: string;
}

export interface TimelineQuery extends Paging {
  readonly fromSeq: number;
  readonly kinds: readonly MomentKind[] | null;
}

/** An event comes before whatever happened while it was the latest. */
const idOf = (seq: number, at: number, rest: string): string =>
  `${String(seq).padStart(5, '0')}.${String(at).padStart(14, '0')}.${rest}`;

function eventMoments(events: readonly GameEvent[]): Moment[] {
  return Array.from(walk(events), ([event, before]) => {
    const { seq, actor, type: eventType } = event;
    const seat = 'seat' in event ? event.seat : null;
    const playerId = 'playerId' in event ? event.playerId : (before.seats[(seat ?? 0) - 1]?.playerId ?? null);
    const move: { cards?: readonly Card[]; thinkingMs?: number } = isMove(event)
      ? { cards: cardsIn(event), thinkingMs: thinkingMs(event, before) }
      : {};
    return {
      id: idOf(seq, 0, 'e'),
      kind: 'EVENT',
      at: new Date(event.at),
      seq,
      seat,
      playerId,
      eventType,
      actor,
      ...move,
    };
  });
}

/** A game's events, activity and chat in one order. Each of the three has a limit on its size in a game. */
export async function readTimeline(
  { games, tableLife }: ModerationBase,
  gameId: string,
  events: readonly GameEvent[],
  { first, after, fromSeq, kinds }: TimelineQuery,
): Promise<Page<Moment>> {
  checkPageSize(first, 'eventsPage');
  if (after !== null && !/^\d{5}\.\d{14}\.\w+$/.test(after)) throw notACursor();
  await games.flushActivity();
  const [activity, chat, [summary]] = await Promise.all([
    games.inquiry.activityOf(gameId),
    tableLife.chat.readAll(gameId),
    games.summaries([gameId]),
  ]);
  const who = (playerId: string) => ({
    playerId,
    seat: summary?.standings.find((each) => each.playerId === playerId)?.seat ?? null,
  });

  const noted = activity.map(({ id, at, seq, kind, playerId, detail }): Moment => {
    // The columns hold what the games' activity log wrote from these same types.
    const { message: text, ...refused } = (detail ?? {}) as Partial<RefusalDetail>;
    return { id: idOf(seq, at.getTime(), id), kind: kind as ActivityKind, at, seq, ...who(playerId), text, ...refused };
  });
  const said = chat.map(({ number, at, playerId, text }): Moment => {
    const seq = events.findLast((event) => event.at <= at.getTime())?.seq ?? 1;
    const id = idOf(seq, at.getTime(), `c${String(number).padStart(5, '0')}`);
    return { id, kind: 'CHAT', at, seq, ...who(playerId), text };
  });

  const moments = [...eventMoments(events), ...noted, ...said]
    .filter(({ id, seq, kind }) => seq >= fromSeq && id > (after ?? '') && (kinds?.includes(kind) ?? true))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const nodes = moments.slice(0, first);
  return { nodes, next: moments.length > first ? (nodes.at(-1)?.id ?? null) : null };
}
