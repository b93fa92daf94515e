CREATE TABLE players (
  id text PRIMARY KEY,
  name text NOT NULL,
  name_key text NOT NULL,
  handle text,
  handle_key text,
  password_hash text,
  role text NOT NULL DEFAULT 'PLAYER',
  command_key text NOT NULL,
  imported_by text,
  suspended_until timestamptz(3),
  erased_at timestamptz(3),
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX players_handle_key_key ON players (handle_key);
CREATE INDEX players_imported_by_idx ON players (imported_by);

CREATE TABLE tokens (
  id text PRIMARY KEY,
  digest text NOT NULL,
  kind text NOT NULL,
  player_id text REFERENCES players (id) ON DELETE SET NULL ON UPDATE CASCADE,
  label text,
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  expires_at timestamptz(3)
);
CREATE UNIQUE INDEX tokens_digest_key ON tokens (digest);
CREATE INDEX tokens_player_id_idx ON tokens (player_id);
