CREATE TABLE game_invites (
  game_id text PRIMARY KEY,
  code text
);

CREATE TABLE rematches (
  game_id text PRIMARY KEY,
  next_game_id text NOT NULL
);

CREATE TABLE chat_messages (
  game_id text NOT NULL,
  number integer NOT NULL,
  player_id text NOT NULL,
  at timestamptz(3) NOT NULL,
  text text,
  PRIMARY KEY (game_id, number)
);
CREATE INDEX chat_messages_player_id_idx ON chat_messages (player_id);
CREATE INDEX chat_messages_at_idx ON chat_messages (at);

CREATE TABLE game_activity (
  game_id text NOT NULL,
  id text NOT NULL,
  at timestamptz(3) NOT NULL,
  kind text NOT NULL,
  player_id text NOT NULL,
  seq integer NOT NULL,
  detail jsonb,
  PRIMARY KEY (game_id, id)
);
CREATE INDEX game_activity_at_idx ON game_activity (at);

CREATE TABLE presence (
  game_id text NOT NULL,
  player_id text NOT NULL,
  server_id text NOT NULL,
  PRIMARY KEY (game_id, player_id, server_id)
);
CREATE INDEX presence_server_id_idx ON presence (server_id);

CREATE TABLE heartbeats (
  server_id text PRIMARY KEY,
  at timestamptz(3) NOT NULL
);

CREATE TABLE game_visits (
  game_id text PRIMARY KEY,
  at timestamptz(3) NOT NULL
);
