import { FAULTS, isFault, type ReasonCode, type ReviewedMove, rounded } from '@papayoo/bots';
import type { Card } from '@papayoo/engine';
import { badInput, Refused } from '@papayoo/guard';
import type { Database } from '@papayoo/store';

export interface Mistake {
  readonly gameId: string;
  readonly playedAt: Date;
  readonly solved: boolean;
  readonly move: ReviewedMove;
}

export interface MistakeKind {
  readonly code: ReasonCode;
  readonly count: number;
  readonly unsolved: number;
  readonly pointsLost: number;
}

/** One seat's moves in one round. */
export interface SeatMoves {
  /** Whose seat it was in that round. */
  readonly playerId: string;
  /** When the game was made. Null for an imported or practice game, whose mistakes are listed for nobody. */
  readonly playedAt: Date | null;
  readonly moves: readonly ReviewedMove[];
}

type Writer = Pick<Database['prisma'], '$executeRaw'>;

/** Replaces what any analyser found in one seat's round. A card that is still a fault stays solved if it was. */
export async function keepMistakes(
  tx: Writer,
  gameId: string,
  { playerId, playedAt, moves }: SeatMoves,
): Promise<void> {
  const faults = moves.filter(({ grade, trick }) => isFault(grade) && trick !== null);
  const cleared = moves.filter((move) => !faults.includes(move)).map(({ seq }) => seq);
  await tx.$executeRaw`DELETE FROM review_mistakes WHERE game_id = ${gameId} AND seq = ANY(${cleared}::integer[])`;
  await tx.$executeRaw`
    INSERT INTO review_mistakes (game_id, seq, round, seat, kind, loss, move, player_id, played_at)
    SELECT ${gameId}, (move->>'seq')::int, (move->>'round')::int, (move->>'seat')::int, move->'reason'->>'code',
      (move->'played'->>'loss')::float8, move, ${playerId}, ${playedAt?.toISOString() ?? null}::text::timestamptz
    FROM jsonb_array_elements(${JSON.stringify(faults)}::text::jsonb) AS move
    ON CONFLICT (game_id, seq) DO UPDATE SET kind = excluded.kind, loss = excluded.loss, move = excluded.move`;
}

/** A player's own mistakes, and nobody else's: each is in a scored round that they sat in. */
export function openMistakes({ prisma }: Database) {
  return {
    /** Those not yet solved first, then the latest game's, then the costliest. */
    list: (playerId: string, first: number) => prisma.$queryRaw<Mistake[]>`
      SELECT game_id AS "gameId", played_at AS "playedAt", solved, move
      FROM review_mistakes
      WHERE player_id = ${playerId} AND played_at IS NOT NULL
      ORDER BY solved, played_at DESC, game_id, loss DESC, seq LIMIT ${first}`,

    /** The commonest first. */
    async kinds(playerId: string): Promise<MistakeKind[]> {
      const kinds = await prisma.$queryRaw<MistakeKind[]>`
        SELECT kind AS code, count(*)::int AS count, count(*) FILTER (WHERE NOT solved)::int AS unsolved,
          sum(loss) AS "pointsLost"
        FROM review_mistakes
        WHERE player_id = ${playerId} AND played_at IS NOT NULL
        GROUP BY kind ORDER BY count DESC, "pointsLost" DESC`;
      return kinds.map((kind) => ({ ...kind, pointsLost: rounded(kind.pointsLost, 2) }));
    },

    /** Whether the card is a right answer: any that loses less than an inaccuracy does. That solves the mistake. */
    async answer(playerId: string, gameId: string, seq: number, card: Card): Promise<boolean> {
      const [mistake] = await prisma.$queryRaw<Pick<Mistake, 'move'>[]>`
        SELECT move FROM review_mistakes
        WHERE player_id = ${playerId} AND game_id = ${gameId} AND seq = ${seq}`;
      if (!mistake) throw new Refused('NOT_FOUND', `No mistake of yours is kept at seq ${seq} of this game.`);
      const tried = mistake.move.alternatives.find(({ cards }) => cards[0] === card);
      if (!tried) throw badInput('card', `${card} could not be played there.`);
      const right = tried.loss < FAULTS.INACCURACY;
      if (right) await prisma.reviewMistake.updateMany({ where: { gameId, seq }, data: { solved: true } });
      return right;
    },
  };
}

/** What a player has solved is theirs. The mistakes themselves are the game's. */
export const forgetAnswers = (tx: Writer, playerId: string) => tx.$executeRaw`
  UPDATE review_mistakes SET solved = false
  WHERE solved AND player_id = ${playerId}`;
