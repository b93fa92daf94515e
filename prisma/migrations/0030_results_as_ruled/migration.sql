-- Has these results counted again, as a ruling would. A game that was cancelled now counts for nothing, a latecomer's
-- statistics leave out the bot's rounds, and ratings no longer take a stand-in for the player who left.
INSERT INTO result_signals (game_id, revision)
SELECT id, coalesce((SELECT max(revision) FROM result_signals WHERE game_id = id), 0) + 1
FROM games
WHERE ended_at IS NOT NULL AND origin = 'PLAYED' AND (
  rated OR EXISTS (
    SELECT FROM game_events
    WHERE game_id = games.id AND (type = 'SeatPromised' OR type = 'GameAbandoned' AND data ->> 'reason' IN ('BY_ADMIN', 'RESTORED'))
  )
);
