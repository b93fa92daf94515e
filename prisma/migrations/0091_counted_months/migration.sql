ALTER TABLE counted_seats ADD month text NOT NULL DEFAULT '';
ALTER TABLE counted_seats ALTER month DROP DEFAULT;

UPDATE counted_seats SET month = to_char(games.created_at AT TIME ZONE 'UTC', 'YYYY-MM')
FROM games WHERE games.id = counted_seats.game_id;

CREATE INDEX counted_seats_player_id_idx ON counted_seats (player_id);
