-- Only a guest has a recovery code. Whoever has a password cannot see or replace one.
DELETE FROM tokens WHERE kind = 'RECOVERY' AND player_id IN (SELECT id FROM players WHERE handle IS NOT NULL);
