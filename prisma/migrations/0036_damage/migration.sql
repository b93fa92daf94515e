CREATE TABLE damaged_streams (
  kind text NOT NULL,
  id text NOT NULL,
  fault text NOT NULL,
  PRIMARY KEY (kind, id)
);

CREATE TABLE stream_lengths (
  kind text NOT NULL,
  id text NOT NULL,
  length integer NOT NULL,
  PRIMARY KEY (kind, id)
);

INSERT INTO stream_lengths
SELECT 'case', game_id, max(seq) FROM case_events GROUP BY game_id
UNION ALL SELECT 'deal set', set_id, max(seq) FROM deal_set_events GROUP BY set_id
UNION ALL SELECT 'season', season_id, max(seq) FROM season_events GROUP BY season_id
UNION ALL SELECT 'sheet', sheet_id, max(seq) FROM sheet_events GROUP BY sheet_id
UNION ALL SELECT 'tournament', tournament_id, max(seq) FROM tournament_events GROUP BY tournament_id;
