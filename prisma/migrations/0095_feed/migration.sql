CREATE TABLE feed_signals (
  game_id text NOT NULL,
  kind text NOT NULL,
  number integer NOT NULL,
  PRIMARY KEY (game_id, kind, number)
);

CREATE TABLE feed_order (
  game_id text NOT NULL,
  position bigint NOT NULL,
  kind text NOT NULL,
  after_seq integer NOT NULL,
  last_seq integer NOT NULL,
  checksum bigint NOT NULL,
  PRIMARY KEY (game_id, position)
);
CREATE UNIQUE INDEX feed_order_position_key ON feed_order (position);
CREATE INDEX feed_order_kind_position_idx ON feed_order (kind, position);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON feed_order
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE INDEX games_belongs_id_created_at_id_idx ON games (belongs_id, created_at, id);

-- Triggers write the signals, so that they are written by whichever release a server runs.
CREATE FUNCTION signal_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('papayoo.restoring', true) IS DISTINCT FROM 'on' THEN
    INSERT INTO feed_signals SELECT game_id, 'EVENTS', max(seq) FROM added GROUP BY game_id ON CONFLICT DO NOTHING;
  END IF;
  RETURN NULL;
END
$$;
CREATE TRIGGER signal_events AFTER INSERT ON game_events REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION signal_events();

-- Its argument is the kind of signal. Two rulings on one game must not share a row, or the first could be taken away
-- while the second has yet to commit.
CREATE FUNCTION signal_feed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('papayoo.restoring', true) IS DISTINCT FROM 'on' THEN
    INSERT INTO feed_signals VALUES (NEW.game_id, TG_ARGV[0], coalesce((to_jsonb(NEW) ->> 'revision')::int, 0))
    ON CONFLICT DO NOTHING;
  END IF;
  RETURN NULL;
END
$$;
CREATE TRIGGER signal_feed AFTER INSERT ON result_signals
  FOR EACH ROW WHEN (NEW.revision > 0) EXECUTE FUNCTION signal_feed('RULED');
CREATE TRIGGER signal_feed AFTER INSERT ON hidden_games FOR EACH ROW EXECUTE FUNCTION signal_feed('TAKEN_DOWN');
CREATE TRIGGER signal_feed AFTER INSERT ON circle_games FOR EACH ROW EXECUTE FUNCTION signal_feed('FILED');

-- Moves up to `most` signals into feed_order, and returns how many it took. It sees only what has committed, and holds
-- its lock until it commits itself, so no row can ever appear behind a reader.
CREATE FUNCTION order_feed(most integer) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
  taken_count integer;
BEGIN
  IF NOT EXISTS (SELECT FROM feed_signals) THEN
    RETURN 0;
  END IF;
  PERFORM pg_advisory_xact_lock(hashtext('feed_order'), 0);

  WITH taken AS (
    -- EVENTS sorts first, so nothing is said of a game before the events that it speaks of.
    DELETE FROM feed_signals
    WHERE ctid = ANY (ARRAY(SELECT ctid FROM feed_signals ORDER BY game_id, kind LIMIT most))
    RETURNING *
  ), touched AS (
    SELECT game_id, array_agg(DISTINCT kind) AS kinds, max(number) FILTER (WHERE kind = 'EVENTS') AS signalled,
      coalesce((SELECT last_seq FROM feed_order WHERE game_id = taken.game_id ORDER BY position DESC LIMIT 1), 0) AS ordered
    FROM taken GROUP BY game_id
  ), fresh AS (
    SELECT game_id, last_seq, event.at, event.hash,
      CASE WHEN signal = 'EVENTS' AND event.type IN ('GameFinished', 'GameAbandoned') THEN 'ENDED' ELSE signal END AS kind,
      CASE WHEN signal = 'EVENTS' THEN ordered ELSE last_seq END AS after_seq
    FROM touched CROSS JOIN unnest(kinds) AS signal CROSS JOIN greatest(signalled, ordered) AS last_seq
    LEFT JOIN LATERAL (
      SELECT at, hash, type FROM game_events WHERE game_id = touched.game_id AND seq = last_seq LIMIT 1
    ) AS event ON true
    WHERE CASE signal
      WHEN 'EVENTS' THEN last_seq > ordered
      -- A result is also signalled when its deals are released, which is no ruling.
      WHEN 'RULED' THEN EXISTS (SELECT FROM ruled_seats WHERE game_id = touched.game_id)
        OR EXISTS (SELECT FROM feed_order WHERE game_id = touched.game_id AND kind = signal)
      WHEN 'LISTED' THEN true
      ELSE NOT EXISTS (SELECT FROM feed_order WHERE game_id = touched.game_id AND kind = signal)
    END
  ), head AS (
    SELECT position, checksum FROM feed_order ORDER BY position DESC LIMIT 1
  ), placed AS (
    SELECT *, coalesce((SELECT position FROM head), 0) + row_number() OVER (ORDER BY at, game_id, kind) AS position
    FROM fresh
  ), added AS (
    INSERT INTO feed_order
    SELECT game_id, position, kind, after_seq, last_seq, (
      coalesce((SELECT checksum FROM head), 0)
        + sum(('x' || md5(concat_ws(' ', position, game_id, kind, hash)))::bit(52)::bigint) OVER (ORDER BY position)
    ) % (1::bigint << 52)
    FROM placed
  )
  SELECT count(*) INTO taken_count FROM taken;
  RETURN taken_count;
END
$$;

-- Making the triggers has locked their tables against inserts, so nothing falls between these rows and theirs.
INSERT INTO feed_signals
SELECT id, 'EVENTS', coalesce((SELECT max(seq) FROM game_events WHERE game_id = games.id), 0) FROM games
UNION SELECT game_id, 'RULED', 0 FROM ruled_seats
UNION SELECT game_id, 'FILED', 0 FROM circle_games;
DO $$ BEGIN PERFORM order_feed(NULL); END $$;
