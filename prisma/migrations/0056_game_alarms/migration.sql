CREATE TABLE game_alarms (
  game_id text PRIMARY KEY,
  at timestamptz(3) NOT NULL
);
CREATE INDEX game_alarms_at_idx ON game_alarms (at);

-- The earliest that each game can be owed a step. The server that looks at it then puts the true time.
INSERT INTO game_alarms
SELECT id, last.at + CASE WHEN patience_ms > 3000 THEN patience_ms ELSE 0 END * interval '1 millisecond'
FROM games CROSS JOIN LATERAL (SELECT at FROM game_events WHERE game_id = games.id ORDER BY seq DESC LIMIT 1) AS last
WHERE status IN ('OPEN', 'RUNNING');

ALTER TABLE games DROP COLUMN patience_ms;

CREATE OR REPLACE FUNCTION write_summary(summary jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO games SELECT * FROM jsonb_populate_record(NULL::games, '{"options": {}, "rated": false}' || summary)
  ON CONFLICT (id) DO UPDATE SET
    seat_count = excluded.seat_count, rounds = excluded.rounds, status = excluded.status, round = excluded.round,
    ended_at = excluded.ended_at, passing = excluded.passing, eight_seat_deck = excluded.eight_seat_deck,
    turn_seconds = excluded.turn_seconds, visibility = excluded.visibility, rated = excluded.rated,
    options = excluded.options;
  DELETE FROM game_seats WHERE game_id = summary ->> 'id';
  INSERT INTO game_seats SELECT * FROM jsonb_populate_recordset(NULL::game_seats, summary -> 'seats');
END
$$;
