ALTER TABLE review_mistakes ADD player_id text, ADD played_at timestamptz(3);

UPDATE review_mistakes mistake
SET player_id = seats.player_id, played_at = CASE WHEN games.origin = 'PLAYED' THEN games.created_at END
FROM game_seats seats JOIN games ON games.id = seats.game_id
WHERE (seats.game_id, seats.seat) = (mistake.game_id, mistake.seat);

-- A mistake that was made before a latecomer took the seat was the bot's.
DELETE FROM review_mistakes mistake
WHERE player_id IS NULL OR EXISTS (
  SELECT FROM game_events
  WHERE game_id = mistake.game_id AND seq > mistake.seq AND type = 'PlayerJoined' AND (data ->> 'seat')::integer = mistake.seat
);

ALTER TABLE review_mistakes ALTER player_id SET NOT NULL;
CREATE INDEX review_mistakes_player_id_idx ON review_mistakes (player_id);
