-- Each season becomes a group with the same id, name and organisers, and that group's first season.
-- The season's stream goes on as the group's, so no event is rewritten.
ALTER TABLE season_events RENAME TO group_events;
ALTER TABLE group_events RENAME COLUMN season_id TO group_id;
ALTER INDEX season_events_pkey RENAME TO group_events_pkey;
UPDATE stream_lengths SET kind = 'group' WHERE kind = 'season';
UPDATE damaged_streams SET kind = 'group' WHERE kind = 'season';

CREATE TABLE groups (
  id text PRIMARY KEY,
  name text NOT NULL,
  invite_code text NOT NULL,
  organiser_code text NOT NULL,
  last_line integer NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX groups_invite_code_key ON groups (invite_code);
INSERT INTO groups SELECT id, name, replace(gen_random_uuid()::text, '-', ''), invite_code FROM seasons;

ALTER TABLE seasons DROP COLUMN invite_code, ADD COLUMN group_id text, ADD COLUMN number integer;
UPDATE seasons SET group_id = id, number = 1;
ALTER TABLE seasons ALTER COLUMN group_id SET NOT NULL, ALTER COLUMN number SET NOT NULL;
CREATE INDEX seasons_group_id_idx ON seasons (group_id);

CREATE TABLE group_members (
  group_id text NOT NULL,
  player_id text NOT NULL,
  organises boolean NOT NULL,
  PRIMARY KEY (group_id, player_id)
);
CREATE INDEX group_members_player_id_idx ON group_members (player_id);
INSERT INTO group_members SELECT season_id, player_id, true FROM season_organisers;
DROP TABLE season_organisers;

CREATE TABLE group_lines (
  group_id text NOT NULL,
  number integer NOT NULL,
  name text NOT NULL,
  author_id text,
  player_id text,
  kept boolean NOT NULL,
  alike integer[],
  PRIMARY KEY (group_id, number)
);

CREATE TABLE group_activities (
  group_id text NOT NULL,
  kind text NOT NULL,
  id text NOT NULL,
  added_at timestamptz(3) NOT NULL,
  revision integer NOT NULL DEFAULT 1,
  counted integer NOT NULL DEFAULT 0,
  stale boolean NOT NULL DEFAULT true,
  over boolean NOT NULL DEFAULT false,
  PRIMARY KEY (kind, id, group_id)
);
CREATE INDEX group_activities_stale_group_id_idx ON group_activities (stale, group_id);
CREATE INDEX group_activities_group_id_kind_added_at_id_idx ON group_activities (group_id, kind, added_at, id);
CREATE INDEX group_activities_group_id_kind_over_added_at_idx ON group_activities (group_id, kind, over, added_at);
-- They start out stale, so the server makes each roster from the evenings' names, oldest evening first.
INSERT INTO group_activities (group_id, kind, id, added_at)
SELECT season_id, 'EVENING', id, created_at FROM tournaments WHERE season_id IS NOT NULL;

CREATE TABLE group_places (
  group_id text NOT NULL,
  kind text NOT NULL,
  id text NOT NULL,
  place integer NOT NULL,
  at timestamptz(3) NOT NULL,
  line integer,
  player_id text,
  chosen boolean NOT NULL DEFAULT false,
  renamed boolean NOT NULL DEFAULT false,
  PRIMARY KEY (kind, id, group_id, place)
);
CREATE INDEX group_places_group_id_line_at_idx ON group_places (group_id, line, at);
CREATE INDEX group_places_player_id_idx ON group_places (player_id);

CREATE TABLE group_evenings (
  group_id text NOT NULL,
  tournament_id text NOT NULL,
  status text NOT NULL,
  in_person boolean NOT NULL,
  standings jsonb NOT NULL,
  PRIMARY KEY (group_id, tournament_id)
);

CREATE TABLE group_results (
  group_id text NOT NULL,
  kind text NOT NULL,
  id text NOT NULL,
  table_id text NOT NULL,
  source text NOT NULL,
  at timestamptz(3) NOT NULL,
  seats jsonb NOT NULL,
  worst_round double precision,
  best_game double precision,
  worst_game double precision,
  PRIMARY KEY (kind, id, group_id, table_id)
);
CREATE INDEX group_results_group_id_source_at_idx ON group_results (group_id, source, at);
CREATE INDEX group_results_group_id_source_worst_round_at_idx ON group_results (group_id, source, worst_round, at);
CREATE INDEX group_results_group_id_source_best_game_at_idx ON group_results (group_id, source, best_game, at);
CREATE INDEX group_results_group_id_source_worst_game_at_idx ON group_results (group_id, source, worst_game, at);

CREATE TABLE group_totals (
  group_id text NOT NULL,
  source text NOT NULL,
  hours integer NOT NULL,
  period integer NOT NULL,
  line integer NOT NULL,
  games integer NOT NULL,
  wins integer NOT NULL,
  rounds integer NOT NULL,
  parts double precision NOT NULL,
  PRIMARY KEY (group_id, source, hours, period, line)
);

CREATE TABLE group_meetings (
  group_id text NOT NULL,
  source text NOT NULL,
  line integer NOT NULL,
  other integer NOT NULL,
  games integer NOT NULL,
  ahead integer NOT NULL,
  behind integer NOT NULL,
  PRIMARY KEY (group_id, source, line, other)
);
