import { ANALYSER_VERSION, FAULTS, isFault, type ReviewedMove } from '@papayoo/bots';
import type { Card } from '@papayoo/engine';
import { badInput, Refused } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import type { SeatMoves } from './judge';

export interface Mistake {
  readonly gameId: string;
  readonly playedAt: Date;
  readonly solved: boolean;
  readonly move: ReviewedMove;
  /** Its place in the list. */
  readonly cursor: string;
}

export interface MistakeQuery {
  readonly first: number;
  readonly after: string | null;
  /** Null for both. */
  readonly solved: boolean | null;
  readonly withEcarts: boolean;
}

type Writer = Pick<Database['prisma'], '$executeRaw'>;

/** Replaces what any analyser found in one seat's round. A move that is still a fault stays solved if it was. */
export async function keepMistakes(tx: Writer, judged: SeatMoves): Promise<void> {
  const { gameId, round, seat, playerId, moves } = judged;
  const playedAt = judged.playedAt?.toISOString() ?? null;
  const faults = moves.filter(({ grade }) => isFault(grade));
  const cleared = moves.filter((move) => !faults.includes(move)).map(({ seq }) => seq);
  await tx.$executeRaw`
    INSERT INTO reviewed_rounds (game_id, round, seat, analyser, player_id, played_at)
    VALUES (${gameId}, ${round}, ${seat}, ${ANALYSER_VERSION}, ${playerId}, ${playedAt}::text::timestamptz)
    ON CONFLICT (game_id, round, seat)
    DO UPDATE SET analyser = excluded.analyser, player_id = excluded.player_id, played_at = excluded.played_at`;
  await tx.$executeRaw`DELETE FROM review_mistakes WHERE game_id = ${gameId} AND seq = ANY(${cleared}::integer[])`;
  await tx.$executeRaw`
    INSERT INTO review_mistakes (game_id, seq, round, seat, kind, loss, move, player_id, played_at)
    SELECT ${gameId}, (move->>'seq')::int, ${round}, ${seat}, move->'reason'->>'code',
      (move->'played'->>'loss')::float8, move, ${playerId}, ${playedAt}::text::timestamptz
    FROM jsonb_array_elements(${JSON.stringify(faults)}::text::jsonb) AS move
    ON CONFLICT (game_id, seq) DO UPDATE SET kind = excluded.kind, loss = excluded.loss, move = excluded.move`;
}

type Row = Omit<Mistake, 'cursor'>;

const cursorOf = ({ solved, playedAt, gameId, move }: Row): string =>
  [Number(solved), playedAt.getTime(), gameId, move.played.loss, move.seq].join('_');

/** With no cursor, a place before every mistake. */
function placeOf(cursor: string | null) {
  if (cursor === null) return { solved: -1, at: 0, gameId: '', loss: 0, seq: 0 };
  const [, solved, at, gameId, loss, seq] =
    /^([01])_(\d{1,13})_([0-9a-z]{16})_(\d{1,3}(?:\.\d\d?)?)_(\d{1,6})$/.exec(cursor) ?? [];
  if (!gameId) throw badInput('after', '`after` is not a cursor. Send the `cursor` of a mistake.');
  return { solved: Number(solved), at: Number(at), gameId, loss: Number(loss), seq: Number(seq) };
}

/** A player's own mistakes, and nobody else's: each is in a scored round that they sat in. */
export function openMistakes({ prisma }: Database) {
  return {
    /** Those not yet solved first, then the latest game's, then the costliest. */
    async list(playerId: string, { first, after, solved, withEcarts }: MistakeQuery): Promise<Mistake[]> {
      const from = placeOf(after);
      const rows = await prisma.$queryRaw<Row[]>`
        SELECT game_id AS "gameId", played_at AS "playedAt", solved, move
        FROM review_mistakes
        WHERE player_id = ${playerId} AND played_at IS NOT NULL AND solved = coalesce(${solved}::boolean, solved)
          AND (solved::int, -extract(epoch FROM played_at) * 1000, game_id, -loss, seq)
            > (${from.solved}::int, ${-from.at}::numeric, ${from.gameId}, ${-from.loss}::float8, ${from.seq}::int)
          AND (${withEcarts}::boolean OR move ->> 'trick' IS NOT NULL)
        ORDER BY solved, played_at DESC, game_id, loss DESC, seq LIMIT ${first}`;
      return rows.map((row) => ({ ...row, cursor: cursorOf(row) }));
    },

    /** Whether the cards are a right answer: any that lose less than an inaccuracy does. That solves the mistake. */
    async answer(playerId: string, gameId: string, seq: number, cards: readonly Card[]): Promise<boolean> {
      const [mistake] = await prisma.$queryRaw<Pick<Mistake, 'move'>[]>`
        SELECT move FROM review_mistakes
        WHERE player_id = ${playerId} AND game_id = ${gameId} AND seq = ${seq}`;
      if (!mistake) throw new Refused('NOT_FOUND', `No mistake of yours is kept at seq ${seq} of this game.`);
      const { alternatives, trick } = mistake.move;
      const tried = alternatives.find((each) => each.cards.toSorted().join() === cards.toSorted().join());
      if (!tried) {
        throw trick === null
          ? badInput('cards', 'That move was an écart. Send the `cards` of one of its alternatives.')
          : badInput('card', `${cards.join(' ')} could not be played there.`);
      }
      if (tried.loss >= FAULTS.INACCURACY) return false;
      await prisma.reviewMistake.updateMany({ where: { gameId, seq, solved: false }, data: { solved: true } });
      return true;
    },
  };
}

/** What a player has solved is theirs. The mistakes themselves are the game's. */
export const forgetAnswers = (tx: Writer, playerId: string) => tx.$executeRaw`
  UPDATE review_mistakes SET solved = false
  WHERE solved AND player_id = ${playerId}`;
