CREATE TABLE withheld_results (
  set_id text NOT NULL,
  game_id text NOT NULL,
  PRIMARY KEY (set_id, game_id)
);
