DROP INDEX games_status_visibility_ended_at_id_idx;
CREATE INDEX games_visibility_ended_at_id_idx ON games (visibility, ended_at, id);
