CREATE TABLE news (
  player_id text NOT NULL,
  path text NOT NULL,
  kind text NOT NULL,
  occasion text NOT NULL,
  game_id text,
  table_number integer,
  due_at timestamptz(3) NOT NULL,
  expires_at timestamptz(3),
  stage text NOT NULL,
  PRIMARY KEY (player_id, path, kind)
);
CREATE INDEX news_path_idx ON news (path);
CREATE INDEX news_stage_due_at_idx ON news (stage, due_at);
