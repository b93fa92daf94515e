import type { Entry } from './entry';

export interface Standing extends Pick<Entry, 'playerId' | 'gameId' | 'adjustment'> {
  /** Null for an entry that is not in the field. Equal matchpoints share a rank. */
  readonly rank: number | null;
  /** As ruled. */
  readonly points: number;
  /** Null while there is nobody to compare with. */
  readonly percent: number | null;
  /** Those played. */
  readonly deals: readonly { readonly points: number; readonly percent: number | null }[];
}

/** The entrants who have one score on one deal. Matchpoints are doubled to stay whole: 2 for a win, 1 for a tie. */
interface Tie {
  count: number;
  matchpoints: number;
}

interface Member<Kept> {
  readonly entry: Kept;
  readonly ties: readonly Tie[];
  matchpoints: number;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const percentOf = (matchpoints: number, others: number, deals: number) =>
  others === 0 ? null : (50 * matchpoints) / (others * deals);

/**
 * Entrants who are compared with each other. A new entry changes everyone's matchpoints, but only through the few
 * hundred scores that a deal can have. So ranking again is a pass over numbers, and only the rows asked for are made.
 */
export function createField<Kept extends Entry>(dealCount: number) {
  const members = new Map<string, Member<Kept>>();
  const deals = Array.from({ length: dealCount }, () => new Map<number, Tie>());
  /** Everyone's matchpoints, lowest first. Null after a change. */
  let ranked: Int32Array | null = null;

  /** A ruling's adjustment is shared equally between the deals. Scaling keeps the score whole. */
  const scoresOf = ({ points, adjustment }: Entry) => points.map((each) => each * dealCount + adjustment);

  function rank(): Int32Array {
    if (ranked) return ranked;
    for (const ties of deals) {
      // Whoever did not play the deal stays among the beaten.
      let beaten = members.size;
      for (const [, tie] of [...ties].sort(([a], [b]) => a - b)) {
        beaten -= tie.count;
        tie.matchpoints = 2 * beaten + tie.count - 1;
      }
    }
    ranked = new Int32Array(members.size);
    let index = 0;
    for (const member of members.values()) {
      member.matchpoints = 0;
      for (const tie of member.ties) member.matchpoints += tie.matchpoints;
      ranked[index++] = member.matchpoints;
    }
    return ranked.sort();
  }

  function standingFrom(entry: Entry, byDeal: readonly number[], others: number, place: number | null): Standing {
    const { playerId, gameId, adjustment } = entry;
    return {
      playerId,
      gameId,
      adjustment,
      rank: place,
      points: sum(entry.points) + adjustment,
      percent: percentOf(sum(byDeal), others, dealCount),
      deals: entry.points.map((points, deal) => ({ points, percent: percentOf(byDeal[deal] ?? 0, others, 1) })),
    };
  }

  function standingOf({ entry, ties, matchpoints }: Member<Kept>, all: Int32Array): Standing {
    let [low, high] = [0, all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((all[middle] ?? 0) > matchpoints) high = middle;
      else low = middle + 1;
    }
    const byDeal = ties.map((tie) => tie.matchpoints);
    return standingFrom(entry, byDeal, all.length - 1, all.length - low + 1);
  }

  function remove(playerId: string): void {
    for (const tie of members.get(playerId)?.ties ?? []) tie.count--;
    if (members.delete(playerId)) ranked = null;
  }

  return {
    remove,
    size: () => members.size,
    entries: () => Array.from(members.values(), ({ entry }) => entry),

    put(entry: Kept): void {
      remove(entry.playerId);
      const ties = scoresOf(entry).map((score, deal) => {
        const tie = deals[deal]?.get(score) ?? { count: 0, matchpoints: 0 };
        deals[deal]?.set(score, tie);
        tie.count++;
        return tie;
      });
      members.set(entry.playerId, { entry, ties, matchpoints: 0 });
      ranked = null;
    },

    /** Best first. Between equals: more deals played, then fewer points, then the game's id. */
    best(count = Infinity): Standing[] {
      const all = rank();
      const least = all[Math.max(0, all.length - count)] ?? 0;
      const rows: Standing[] = [];
      for (const member of members.values()) if (member.matchpoints >= least) rows.push(standingOf(member, all));
      rows.sort(
        (a, b) =>
          (a.rank ?? 0) - (b.rank ?? 0) ||
          b.deals.length - a.deals.length ||
          a.points - b.points ||
          (a.gameId < b.gameId ? -1 : 1),
      );
      return rows.slice(0, count);
    },

    /** Everyone's percentage, in no order. It costs far less than their standings. */
    percents(): { entry: Kept; percent: number | null }[] {
      const others = rank().length - 1;
      return Array.from(members.values(), ({ entry, matchpoints }) => ({
        entry,
        percent: percentOf(matchpoints, others, dealCount),
      }));
    },

    find(playerId: string): Standing | null {
      const [member, all] = [members.get(playerId), rank()];
      return member ? standingOf(member, all) : null;
    },

    /** What an entry from outside would have scored against the whole field. */
    measure(entry: Entry): Standing {
      const byDeal = scoresOf(entry).map((score, deal) => {
        const lost = [...(deals[deal] ?? [])].map(([other, { count }]) => count * (1 + Math.sign(score - other)));
        return 2 * members.size - sum(lost);
      });
      return standingFrom(entry, byDeal, members.size, null);
    },
  };
}
