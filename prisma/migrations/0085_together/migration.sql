CREATE TABLE notes (
  game_id text NOT NULL,
  id text NOT NULL,
  step integer NOT NULL,
  author_id text NOT NULL,
  shared boolean NOT NULL,
  written_in_round integer NOT NULL,
  at timestamptz(3) NOT NULL,
  text text,
  PRIMARY KEY (game_id, id)
);
CREATE INDEX notes_author_id_idx ON notes (author_id);

CREATE TABLE note_writers (
  game_id text NOT NULL,
  player_id text NOT NULL,
  PRIMARY KEY (game_id, player_id)
);
CREATE INDEX note_writers_player_id_idx ON note_writers (player_id);

CREATE TABLE shared_replays (
  game_id text NOT NULL,
  id text NOT NULL,
  host_id text,
  leader_id text,
  step integer NOT NULL,
  seat integer,
  pointed_card text,
  pointed_seat integer,
  version integer NOT NULL,
  at timestamptz(3) NOT NULL,
  PRIMARY KEY (game_id, id)
);

CREATE TABLE shared_replay_members (
  game_id text NOT NULL,
  replay_id text NOT NULL,
  player_id text NOT NULL,
  joined_at timestamptz(3) NOT NULL,
  seen_at timestamptz(3),
  PRIMARY KEY (game_id, replay_id, player_id)
);
CREATE INDEX shared_replay_members_player_id_idx ON shared_replay_members (player_id);

CREATE TABLE question_answers (
  game_id text NOT NULL,
  step integer NOT NULL,
  player_id text NOT NULL,
  cards text NOT NULL,
  PRIMARY KEY (game_id, step, player_id)
);
CREATE INDEX question_answers_player_id_idx ON question_answers (player_id);
