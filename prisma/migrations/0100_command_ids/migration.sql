-- The digest of the command id that stored a row, by which a retry finds it.
ALTER TABLE chat_messages ADD COLUMN command text;
ALTER TABLE suspension_words ADD COLUMN command text, ADD COLUMN fingerprint text;
