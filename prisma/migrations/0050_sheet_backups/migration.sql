CREATE TABLE sheet_backups (
  player_id text NOT NULL,
  sheet_id text NOT NULL,
  names text[],
  text text NOT NULL,
  saved_at timestamptz(3) NOT NULL,
  PRIMARY KEY (player_id, sheet_id)
);
