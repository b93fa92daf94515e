CREATE TABLE push_keys (
  id boolean PRIMARY KEY DEFAULT true,
  private_key text NOT NULL
);

CREATE TABLE push_devices (
  id text PRIMARY KEY,
  player_id text NOT NULL,
  token_id text NOT NULL,
  endpoint text NOT NULL,
  p256dh text NOT NULL,
  auth text NOT NULL,
  language text NOT NULL,
  added_at timestamptz(3) NOT NULL
);
CREATE INDEX push_devices_player_id_idx ON push_devices (player_id);
CREATE INDEX push_devices_token_id_idx ON push_devices (token_id);

-- A session ends in many ways, and each of them deletes its token.
CREATE FUNCTION end_push_devices() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM push_devices WHERE token_id = OLD.id;
  RETURN NULL;
END
$$;
CREATE TRIGGER end_push_devices AFTER DELETE ON tokens FOR EACH ROW EXECUTE FUNCTION end_push_devices();

CREATE TABLE push_messages (
  id text PRIMARY KEY,
  device_id text NOT NULL REFERENCES push_devices (id) ON DELETE CASCADE ON UPDATE CASCADE,
  kind text NOT NULL,
  path text NOT NULL,
  occasion text NOT NULL,
  attempts integer NOT NULL DEFAULT 0,
  due_at timestamptz(3) NOT NULL,
  held_until timestamptz(3)
);
CREATE INDEX push_messages_device_id_path_idx ON push_messages (device_id, path);
CREATE INDEX push_messages_due_at_idx ON push_messages (due_at);

CREATE TABLE notification_choices (
  player_id text PRIMARY KEY,
  muted text[],
  time_zone text,
  quiet_from integer,
  quiet_until integer
);

CREATE TABLE page_looks (
  token_id text PRIMARY KEY,
  player_id text NOT NULL,
  path text NOT NULL,
  until timestamptz(3) NOT NULL
);
CREATE INDEX page_looks_player_id_idx ON page_looks (player_id);
