CREATE TABLE case_events (
  game_id text NOT NULL,
  seq integer NOT NULL CHECK (seq >= 1),
  type text NOT NULL,
  version smallint NOT NULL,
  at timestamptz(3) NOT NULL,
  author_id text NOT NULL,
  command text,
  fingerprint text,
  data jsonb NOT NULL,
  PRIMARY KEY (game_id, seq)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON case_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE case_words (
  game_id text NOT NULL,
  seq integer NOT NULL,
  author_id text NOT NULL,
  text text NOT NULL,
  PRIMARY KEY (game_id, seq)
);
CREATE INDEX case_words_author_id_idx ON case_words (author_id);

CREATE TABLE case_bookmarks (
  game_id text NOT NULL,
  player_id text NOT NULL,
  seq integer NOT NULL,
  PRIMARY KEY (game_id, player_id)
);

CREATE TABLE cases (
  game_id text PRIMARY KEY,
  status text NOT NULL,
  pending boolean NOT NULL,
  reasons text[],
  opened_at timestamptz(3) NOT NULL,
  claimed_by text,
  claimed_until timestamptz(3)
);
CREATE INDEX cases_opened_at_game_id_idx ON cases (opened_at, game_id);
CREATE INDEX cases_pending_opened_at_game_id_idx ON cases (pending, opened_at, game_id);

CREATE TABLE case_players (
  game_id text NOT NULL REFERENCES cases (game_id) ON DELETE CASCADE ON UPDATE CASCADE,
  player_id text NOT NULL,
  opened_at timestamptz(3) NOT NULL,
  party boolean NOT NULL,
  complaining boolean NOT NULL,
  notice_seq integer NOT NULL,
  PRIMARY KEY (game_id, player_id)
);
CREATE INDEX case_players_player_id_opened_at_game_id_idx ON case_players (player_id, opened_at, game_id);

CREATE TABLE staff_log (
  id text PRIMARY KEY,
  at timestamptz(3) NOT NULL,
  action text NOT NULL,
  staff_id text,
  player_id text,
  game_id text,
  data jsonb NOT NULL
);
CREATE INDEX staff_log_at_id_idx ON staff_log (at, id);
CREATE INDEX staff_log_action_at_id_idx ON staff_log (action, at, id);
CREATE INDEX staff_log_staff_id_at_id_idx ON staff_log (staff_id, at, id);
CREATE INDEX staff_log_player_id_at_id_idx ON staff_log (player_id, at, id);
CREATE INDEX staff_log_game_id_at_id_idx ON staff_log (game_id, at, id);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON staff_log
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE suspension_words (
  entry_id text PRIMARY KEY,
  author_id text NOT NULL,
  player_id text NOT NULL,
  text text NOT NULL
);
