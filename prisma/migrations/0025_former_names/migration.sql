CREATE TABLE former_names (
  entry_id text PRIMARY KEY,
  player_id text NOT NULL,
  name text NOT NULL
);
CREATE INDEX former_names_player_id_idx ON former_names (player_id);

-- Earlier releases kept a name only as it was reported, followed by the handle. That is the one to give back.
INSERT INTO former_names
SELECT DISTINCT ON (s.id) s.id, s.player_id,
  CASE WHEN right(r.name, length(p.handle) + 2) = ' @' || p.handle THEN left(r.name, -length(p.handle) - 2) ELSE r.name END
FROM staff_log s
  JOIN reported_names r ON r.case_id = s.game_id AND r.player_id = s.player_id AND r.seq < (s.data ->> 'ruling')::int
  JOIN players p ON p.id = s.player_id
WHERE s.action = 'RENAMED'
ORDER BY s.id, r.seq DESC;
