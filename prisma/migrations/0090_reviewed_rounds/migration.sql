CREATE TABLE reviewed_rounds (
  game_id text NOT NULL,
  round integer NOT NULL,
  seat integer NOT NULL,
  analyser integer NOT NULL,
  player_id text NOT NULL,
  played_at timestamptz(3),
  PRIMARY KEY (game_id, round, seat)
);
CREATE INDEX reviewed_rounds_player_id_idx ON reviewed_rounds (player_id);
CREATE INDEX reviewed_rounds_analyser_idx ON reviewed_rounds (analyser);

-- The server judges these again by itself.
INSERT INTO reviewed_rounds
SELECT DISTINCT ON (game_id, round, seat) game_id, round, seat, 3, player_id, played_at FROM review_mistakes
WHERE played_at IS NOT NULL AND player_id NOT LIKE 'bot-%';

-- A round with no mistake. It counts for nobody until it is judged again, since a latecomer may not have had the seat yet.
INSERT INTO reviewed_rounds
SELECT reviews.game_id, reviews.round, seats.seat, 3, seats.player_id, NULL
FROM reviews
  JOIN games ON games.id = reviews.game_id AND games.origin = 'PLAYED'
  JOIN game_seats seats ON seats.game_id = reviews.game_id AND seats.player_id NOT LIKE 'bot-%'
WHERE reviews.summaries @> jsonb_build_array(jsonb_build_object('seat', seats.seat))
ON CONFLICT DO NOTHING;

-- Earlier analysers gave reasons that were not always true. Until it is judged again, a mistake names no cause.
UPDATE review_mistakes
SET kind = 'UNEXPLAINED', move = jsonb_set(move, '{reason}', jsonb_build_object(
  'code', 'UNEXPLAINED',
  'played', round((move -> 'played' ->> 'expected')::numeric, 1),
  'better', round((move -> 'best' ->> 'expected')::numeric, 1),
  'points', round((move -> 'played' ->> 'expected')::numeric, 1) - round((move -> 'best' ->> 'expected')::numeric, 1),
  'elsewhere', 0,
  'suit', NULL,
  'card', NULL
));
