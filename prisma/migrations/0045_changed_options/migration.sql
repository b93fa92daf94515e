-- A host may change any option in the lobby, so the read model must follow them all.
CREATE OR REPLACE FUNCTION write_summary(summary jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO games SELECT * FROM jsonb_populate_record(NULL::games, '{"options": {}, "rated": false}' || summary)
  ON CONFLICT (id) DO UPDATE SET
    seat_count = excluded.seat_count, rounds = excluded.rounds, status = excluded.status, round = excluded.round,
    patience_ms = excluded.patience_ms, ended_at = excluded.ended_at, passing = excluded.passing,
    eight_seat_deck = excluded.eight_seat_deck, turn_seconds = excluded.turn_seconds,
    visibility = excluded.visibility, rated = excluded.rated, options = excluded.options;
  DELETE FROM game_seats WHERE game_id = summary ->> 'id';
  INSERT INTO game_seats SELECT * FROM jsonb_populate_recordset(NULL::game_seats, summary -> 'seats');
END
$$;
