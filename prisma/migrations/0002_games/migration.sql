CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP USING ERRCODE = 'insufficient_privilege';
END
$$;

CREATE TABLE game_events (
  game_id text NOT NULL,
  seq integer NOT NULL CHECK (seq >= 1),
  type text NOT NULL,
  version smallint NOT NULL,
  at timestamptz(3) NOT NULL,
  actor text NOT NULL,
  command text,
  fingerprint text,
  data jsonb NOT NULL,
  hash text NOT NULL,
  PRIMARY KEY (game_id, seq)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON game_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE game_seals (
  game_id text PRIMARY KEY,
  key_id text NOT NULL,
  public_key text NOT NULL,
  signature text NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON game_seals
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE game_secrets (
  game_id text PRIMARY KEY,
  secret text NOT NULL
);

CREATE TABLE games (
  id text PRIMARY KEY,
  seat_count integer NOT NULL,
  rounds integer NOT NULL,
  passing text NOT NULL,
  eight_seat_deck text NOT NULL,
  turn_seconds integer,
  visibility text NOT NULL,
  origin text NOT NULL,
  demo boolean NOT NULL,
  creator_id text,
  status text NOT NULL,
  round integer NOT NULL,
  patience_ms integer,
  created_at timestamptz(3) NOT NULL,
  ended_at timestamptz(3)
);
CREATE INDEX games_visibility_created_at_id_idx ON games (visibility, created_at, id);
CREATE INDEX games_status_visibility_created_at_id_idx ON games (status, visibility, created_at, id);
CREATE INDEX games_creator_id_created_at_id_idx ON games (creator_id, created_at, id);

CREATE TABLE game_seats (
  game_id text NOT NULL REFERENCES games (id) ON DELETE CASCADE ON UPDATE CASCADE,
  seat integer NOT NULL,
  player_id text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  total integer NOT NULL,
  won boolean NOT NULL,
  away boolean NOT NULL,
  rounds integer NOT NULL,
  tricks integer NOT NULL,
  payoos integer NOT NULL,
  papayoos integer NOT NULL,
  clean_rounds integer NOT NULL,
  PRIMARY KEY (game_id, seat)
);
CREATE INDEX game_seats_player_id_created_at_game_id_idx ON game_seats (player_id, created_at, game_id);

CREATE TABLE ruled_seats (
  game_id text NOT NULL,
  seat integer NOT NULL,
  voided boolean NOT NULL,
  total integer NOT NULL,
  won boolean NOT NULL,
  PRIMARY KEY (game_id, seat)
);

-- Replaces one game's read models. `summary` is a row of games with its rows of game_seats under "seats".
CREATE FUNCTION write_summary(summary jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO games SELECT * FROM jsonb_populate_record(NULL::games, summary)
  ON CONFLICT (id) DO UPDATE SET
    seat_count = excluded.seat_count, rounds = excluded.rounds, status = excluded.status, round = excluded.round,
    patience_ms = excluded.patience_ms, ended_at = excluded.ended_at;
  DELETE FROM game_seats WHERE game_id = summary ->> 'id';
  INSERT INTO game_seats SELECT * FROM jsonb_populate_recordset(NULL::game_seats, summary -> 'seats');
END
$$;

-- Appends to many games in one round trip and one commit, and returns the ids of those that lost their race.
-- Each game's part is stored whole or not at all, and only on top of the very event that its writer saw last,
-- which keeps seq gapless. Callers sort the batch by game id, so two batches cannot deadlock.
CREATE FUNCTION append_events(batch jsonb) RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE
  part jsonb;
  game text;
BEGIN
  FOR part IN SELECT jsonb_array_elements(batch) LOOP
    game := part ->> 'game_id';
    INSERT INTO game_events
      SELECT * FROM jsonb_populate_record(NULL::game_events, part -> 'first') AS head
      WHERE head.seq = 1 OR part ->> 'previous' = (
        SELECT hash FROM game_events WHERE game_id = game AND seq = head.seq - 1
      )
      ON CONFLICT DO NOTHING;
    IF NOT FOUND THEN
      RETURN NEXT game;
      CONTINUE;
    END IF;
    IF part ? 'rest' THEN
      INSERT INTO game_events SELECT * FROM jsonb_populate_recordset(NULL::game_events, part -> 'rest');
    END IF;
    IF part ? 'summary' THEN
      PERFORM write_summary(part -> 'summary');
    END IF;
    IF part ? 'secret' THEN
      INSERT INTO game_secrets VALUES (game, part ->> 'secret');
    END IF;
    IF part ? 'seal' THEN
      INSERT INTO game_seals SELECT * FROM jsonb_populate_record(NULL::game_seals, part -> 'seal');
      DELETE FROM game_secrets WHERE game_id = game;
    END IF;
  END LOOP;
END
$$;
