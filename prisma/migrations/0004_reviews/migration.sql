CREATE TABLE reviews (
  game_id text NOT NULL,
  analyser integer NOT NULL,
  round integer NOT NULL,
  status text NOT NULL,
  due_at timestamptz(3) NOT NULL,
  claim text,
  attempts integer NOT NULL,
  progress double precision NOT NULL,
  summaries jsonb,
  moves jsonb,
  PRIMARY KEY (game_id, analyser, round)
);
CREATE INDEX reviews_status_due_at_idx ON reviews (status, due_at);
