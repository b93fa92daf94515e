CREATE TABLE reported_notes (
  case_id text NOT NULL,
  id text NOT NULL,
  player_id text NOT NULL,
  step integer NOT NULL,
  text text NOT NULL,
  PRIMARY KEY (case_id, id)
);
CREATE INDEX reported_notes_player_id_idx ON reported_notes (player_id);
