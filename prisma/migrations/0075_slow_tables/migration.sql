CREATE TABLE slow_tables (
  game_id text PRIMARY KEY,
  seq integer NOT NULL,
  due_at timestamptz(3)
);
CREATE INDEX slow_tables_due_at_idx ON slow_tables (due_at);

CREATE TABLE slow_seats (
  game_id text NOT NULL,
  player_id text NOT NULL,
  plays_forced boolean NOT NULL,
  cards text[],
  cards_turn text,
  nudged_at timestamptz(3),
  nudged_in text,
  PRIMARY KEY (game_id, player_id)
);
CREATE INDEX slow_seats_player_id_idx ON slow_seats (player_id);
