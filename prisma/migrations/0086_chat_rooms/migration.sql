ALTER TABLE chat_messages ADD COLUMN room text NOT NULL DEFAULT '';
ALTER TABLE chat_messages DROP CONSTRAINT chat_messages_pkey, ADD PRIMARY KEY (game_id, room, number);
