import type { Transaction } from '@papayoo/accounts';
import type { GameResult } from '@papayoo/games';
import { type PlayedTable, tableResultOf } from '@papayoo/tournaments';
import { GROUP_CHANGED, rootsOf } from '../group';
import { heldBy } from '../roster/lines';
import { type Lines, linesAt } from '../roster/places';
import type { GroupsOptions, Held, Store } from '../store';
import { recount } from './counting';
import { seatsAt } from './figures';

/** The place of a latecomer's seat, in the rounds that a bot played before they came. */
const NOBODY = 0;

function tableOf(result: GameResult): PlayedTable {
  const { scores, absent } = tableResultOf(result);
  const { gameId: id, seats } = result;
  return {
    id,
    rounds: scores.map((_, round) =>
      seats.map(({ seat, points, firstRound }) => ({
        place: round + 1 < firstRound ? NOBODY : seat,
        points: points[round] ?? 0,
        own: !absent?.[round]?.includes(seat),
      })),
    ),
    adjustments: new Map(seats.map(({ seat, adjustment }) => [seat, adjustment])),
    winners: seats.filter(({ won }) => won).map(({ seat }) => seat),
  };
}

/** Each person's line is settled when the game is first counted, so that a later ruling moves no result between lines. */
async function linesOf(held: Held, { gameId: id, seats, endedAt }: GameResult): Promise<Lines> {
  const { tx, groupId, group } = held;
  const known = await linesAt(held, { kind: 'GAME', id });
  if (known.size > 0) return known;
  const rootOf = rootsOf(group);
  const seated = new Set<number>();
  const data = seats.flatMap(({ seat: place, playerId, bot }) => {
    if (bot !== null) return [];
    // Two phones that hold one line may sit at one table. The second takes its other line, if it has one.
    const line = heldBy(group, playerId).findLast((each) => !seated.has(rootOf(each))) ?? null;
    if (line !== null) seated.add(rootOf(line));
    return { groupId, kind: 'GAME', id, place, at: new Date(endedAt), line, playerId };
  });
  await tx.groupPlace.createMany({ data });
  return new Map(data.map(({ place, line }) => [place, line]));
}

/** Counts the tables that were opened in a group. An evening's games are counted with their evening. */
export function followGames({ database: { wakeups }, games: { circles }, results }: GroupsOptions, store: Store) {
  const changed = new Set<string>();

  async function apply(tx: Transaction, ended: readonly GameResult[]): Promise<void> {
    const byGroup = new Map<string, GameResult[]>();
    for (const result of ended) {
      const groupId = await circles.holding(result.gameId, tx);
      if (groupId !== null) byGroup.set(groupId, [...(byGroup.get(groupId) ?? []), result]);
    }
    // Locks are taken in one order, as erasure takes them.
    for (const groupId of [...byGroup.keys()].sort()) {
      const held = await store.hold(tx, groupId);
      for (const result of byGroup.get(groupId) ?? []) {
        const { gameId: id, status, voided, endedAt } = result;
        const seats = status === 'FINISHED' ? seatsAt(tableOf(result), await linesOf(held, result)) : [];
        const counted = { tableId: id, source: 'ONLINE', at: new Date(endedAt), seats } as const;
        await recount(held, { kind: 'GAME', id }, voided || seats.length === 0 ? [] : [counted]);
      }
      changed.add(groupId);
    }
  }

  return results.follow({
    name: 'group-games',
    wants: async ({ id, belongsTo }) => belongsTo === null && (await circles.holding(id)) !== null,
    apply,
    afterCommit() {
      for (const groupId of changed) wakeups.send(GROUP_CHANGED, groupId);
      changed.clear();
    },
  });
}
