import type { Caller } from '@papayoo/accounts';
import { type Belonging, isEnding, originsThatAre, sharedDealsOf, type Visibility } from '@papayoo/engine';
import { Prisma } from '@papayoo/store';
import { isImporter } from '../access/access';
import type { GameLog } from '../log/game-log';
import { positionOf } from './order';

const { sql } = Prisma;

/** Whoever narrows to a circle, or to what games belong to, must have been found entitled to list all of its games. */
export interface Narrowing {
  readonly circleId?: string | null;
  readonly belongsTo?: Belonging | null;
  /** Games in which any of these sits. */
  readonly playerIds?: readonly string[] | null;
}

export interface Audience extends Narrowing {
  readonly caller: Caller | null;
}

const listsAll = ({ circleId, belongsTo }: Audience): boolean => (circleId ?? belongsTo ?? null) !== null;
const isAdmin = ({ caller }: Audience): boolean => caller?.role === 'ADMIN';

const seatsAny = (playerIds: readonly string[]) =>
  sql`EXISTS (SELECT FROM game_seats WHERE game_id = g.id AND player_id = ANY (${[...playerIds]}::text[]))`;

export const IS_IMPORT = sql`g.origin = ANY (${originsThatAre('transcribed')}::text[])`;

/** For an import, whose visibility can change after its last event: the position from which it was first public, or null. */
export const FIRST_PUBLIC_AT = sql`CASE
  WHEN (SELECT data ->> 'visibility' FROM game_events WHERE game_id = g.id AND seq = 1) = 'PUBLIC' THEN ${positionOf('ENDED')}
  ELSE ${positionOf('LISTED')} END`;

/** A reader may hold such a game, or be owed it, though it is not listed now. */
export const WAS_PUBLIC_IMPORT = sql`CASE WHEN ${IS_IMPORT} THEN ${FIRST_PUBLIC_AT} IS NOT NULL ELSE false END`;

/** Whether the game `g` is of the circle, and belongs to what was asked for. */
export function isInScope({ circleId, belongsTo }: Audience): Prisma.Sql {
  const ofCircle =
    circleId != null && sql`EXISTS (SELECT FROM circle_games WHERE game_id = g.id AND circle_id = ${circleId})`;
  const belongs = belongsTo && sql`g.belongs_kind = ${belongsTo.kind} AND g.belongs_id = ${belongsTo.id}`;
  return sql`${ofCircle || sql`true`} AND ${belongs ?? sql`true`}`;
}

/** Whether the game `g` is for this audience as it now stands, by its read model. */
export function isForAudience(audience: Audience): Prisma.Sql {
  const { caller, playerIds } = audience;
  const ways = [
    listsAll(audience) ? sql`true` : sql`g.visibility = 'PUBLIC'`,
    isAdmin(audience) && sql`g.ended_at IS NOT NULL`,
    caller && seatsAny([caller.id]),
    caller && sql`g.creator_id = ${caller.id} AND ${IS_IMPORT}`,
  ].filter((way) => !!way);
  return sql`(${Prisma.join(ways, ' OR ')}) AND ${playerIds ? seatsAny(playerIds) : sql`true`}`;
}

/** What a game's log does not say. */
interface Unlogged {
  readonly dealsReleased: boolean;
  /** An import's, in place of that of its log. */
  readonly visibility: Visibility | null;
}

/**
 * The last seq, up to `seq`, just after which the game was for this audience, or 0. It depends on the log and the order, not
 * on when it is asked, which is why a reader gets each event once however a game's visibility and players change.
 */
export function lastSeqFor(audience: Audience, log: GameLog, seq: number, unlogged: Unlogged): number {
  const { caller, playerIds } = audience;
  const { setup } = log.state;
  const isOpen = unlogged.dealsReleased || !sharedDealsOf(setup);
  const isOwn = isImporter(setup, caller);
  const players = new Set<string>();
  let visibility: Visibility | undefined;
  let isFor = false;
  let last = 0;
  for (const event of log.events) {
    if (event.seq > seq) break;
    const hasEnded = isEnding(event);
    let hasChanged = true;
    if (event.type === 'GameCreated' || event.type === 'OptionsChanged') ({ visibility } = event);
    else if (event.type === 'PlayerJoined') players.add(event.playerId);
    else if (event.type === 'PlayerLeft') players.delete(event.playerId);
    else hasChanged = hasEnded;
    if (hasChanged) {
      const isListed =
        (unlogged.visibility ?? visibility) === 'PUBLIC' || listsAll(audience) || (hasEnded && isAdmin(audience));
      const mayList = isOwn || (caller !== null && players.has(caller.id)) || (isOpen && isListed);
      isFor = mayList && (playerIds?.some((id) => players.has(id)) ?? true);
    }
    if (isFor) last = event.seq;
  }
  return last;
}
