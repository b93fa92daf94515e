CREATE TABLE unsettled_restores (
  at timestamptz(3) PRIMARY KEY
);

-- An entry that a restore cut short is no longer ranked. Without its cursor, the consumer reads every result again.
DELETE FROM result_cursors WHERE consumer = 'deal-set-entries' AND EXISTS (
  SELECT FROM deal_set_entries entry JOIN games ON games.id = entry.game_id JOIN game_events event USING (game_id)
  WHERE games.status = 'ABANDONED' AND event.type = 'GameAbandoned' AND event.data ->> 'reason' = 'RESTORED'
);
