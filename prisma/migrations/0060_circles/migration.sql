CREATE TABLE circle_games (
  game_id text PRIMARY KEY,
  circle_id text NOT NULL,
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX circle_games_circle_id_created_at_game_id_idx ON circle_games (circle_id, created_at, game_id);
