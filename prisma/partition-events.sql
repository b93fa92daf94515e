-- Optional: turns game_events into 16 hash partitions by game id. Run it as the table's owner, with the servers stopped.
-- It copies every row and changes none. No query changes, since each one already names its game.
BEGIN;

ALTER TABLE game_events RENAME TO game_events_whole;
ALTER INDEX game_events_pkey RENAME TO game_events_whole_pkey;

CREATE TABLE game_events (LIKE game_events_whole INCLUDING CONSTRAINTS, PRIMARY KEY (game_id, seq))
  PARTITION BY HASH (game_id);

DO $$
DECLARE
  name text;
BEGIN
  FOR remainder IN 0..15 LOOP
    EXECUTE format('CREATE TABLE game_events_%s PARTITION OF game_events FOR VALUES WITH (MODULUS 16, REMAINDER %1$s)', remainder);
  END LOOP;
  -- A statement trigger fires only for the table that the statement names, so each partition needs its own.
  FOR name IN SELECT relid::text FROM pg_partition_tree('game_events') LOOP
    EXECUTE format(
      'CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %s FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()',
      name
    );
  END LOOP;
END
$$;

INSERT INTO game_events SELECT * FROM game_events_whole;
DROP TABLE game_events_whole;

-- Made last, since the rows that were copied have been signalled already.
CREATE TRIGGER signal_events AFTER INSERT ON game_events REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION signal_events();

COMMIT;
