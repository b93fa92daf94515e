CREATE TABLE site_texts (
  name text PRIMARY KEY,
  text text NOT NULL
);

CREATE TABLE site_events (
  day text NOT NULL,
  seq integer NOT NULL CHECK (seq >= 1),
  type text NOT NULL,
  version smallint NOT NULL,
  at timestamptz(3) NOT NULL,
  author_id text NOT NULL,
  command text,
  fingerprint text,
  data jsonb NOT NULL,
  PRIMARY KEY (day, seq)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON site_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE site_tasks (
  name text PRIMARY KEY,
  asked boolean NOT NULL DEFAULT false,
  done_at timestamptz(3),
  faults integer NOT NULL DEFAULT 0,
  failed_at timestamptz(3),
  failure text
);

CREATE TABLE site_downloads (
  digest text PRIMARY KEY,
  name text NOT NULL,
  expires_at timestamptz(3) NOT NULL
);
