-- The account from which an entrant's name was copied, so that the copy is erased with it.
ALTER TABLE tournament_texts ADD COLUMN copied_from text;
CREATE INDEX tournament_texts_copied_from_idx ON tournament_texts (copied_from);
