CREATE TABLE admission (
  id boolean PRIMARY KEY DEFAULT true CHECK (id),
  policy text NOT NULL
);

ALTER TABLE tokens
  ADD COLUMN places integer NOT NULL DEFAULT 1,
  ADD COLUMN places_taken integer NOT NULL DEFAULT 0,
  ADD COLUMN issued_by text;
