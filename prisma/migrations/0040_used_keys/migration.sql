CREATE TABLE used_keys (
  key_id text PRIMARY KEY
);
