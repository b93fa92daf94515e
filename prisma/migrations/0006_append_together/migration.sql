-- Appends to many games in one round trip and one commit, and returns the ids of those that lost their race.
-- It stores all the events with one statement. append_events(jsonb), which loops, stays for servers still running on it.
--
-- `events` has the rows, with `at` in milliseconds. A game's first row has `previous`: the hash of the event that its
-- writer saw last, or '' for a new game. A game's part is stored whole or not at all, and only on top of that very event,
-- which keeps seq gapless. `extras` has what goes with some of the parts: a summary, a secret, a seal.
CREATE FUNCTION append_events(events jsonb, extras jsonb) RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE
  lost text[];
  extra record;
BEGIN
  WITH given AS (
    SELECT game_id, seq, type, version, timestamptz 'epoch' + at * interval '1 millisecond' AS at, actor, command,
      fingerprint, data, hash, previous
    FROM jsonb_to_recordset(events) AS event (
      game_id text, seq integer, type text, version smallint, at bigint, actor text, command text, fingerprint text,
      data jsonb, hash text, previous text
    )
  ), won AS (
    INSERT INTO game_events
    SELECT game_id, seq, type, version, at, actor, command, fingerprint, data, hash FROM given
    WHERE previous IS NOT NULL AND (
      seq = 1 OR previous = (SELECT hash FROM game_events WHERE game_id = given.game_id AND seq = given.seq - 1)
    )
    -- In one order for all servers, so that two batches cannot deadlock.
    ORDER BY game_id COLLATE "C"
    ON CONFLICT DO NOTHING
    RETURNING game_id
  ), followed AS (
    INSERT INTO game_events
    SELECT game_id, seq, type, version, at, actor, command, fingerprint, data, hash FROM given
    WHERE previous IS NULL AND game_id IN (SELECT game_id FROM won)
  )
  SELECT ARRAY(SELECT game_id FROM given WHERE previous IS NOT NULL AND game_id NOT IN (SELECT game_id FROM won))
  INTO lost;

  IF extras <> '[]' THEN
    FOR extra IN
      SELECT * FROM jsonb_to_recordset(extras) AS part (game_id text, summary jsonb, secret text, seal jsonb)
      WHERE game_id <> ALL (lost)
    LOOP
      IF extra.summary IS NOT NULL THEN
        PERFORM write_summary(extra.summary);
      END IF;
      IF extra.secret IS NOT NULL THEN
        INSERT INTO game_secrets VALUES (extra.game_id, extra.secret);
      END IF;
      IF extra.seal IS NOT NULL THEN
        INSERT INTO game_seals SELECT * FROM jsonb_populate_record(NULL::game_seals, extra.seal);
        DELETE FROM game_secrets WHERE game_id = extra.game_id;
      END IF;
    END LOOP;
  END IF;
  IF lost <> '{}' THEN
    RETURN QUERY SELECT unnest(lost);
  END IF;
END
$$;
