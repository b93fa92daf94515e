CREATE TABLE import_visibilities (
  game_id text PRIMARY KEY,
  visibility text NOT NULL
);

-- An import's row in games is written from its sealed log, by a rebuild too. What its importer chose since has the last word.
CREATE FUNCTION keep_import_visibility() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.visibility := coalesce((SELECT visibility FROM import_visibilities WHERE game_id = NEW.id), NEW.visibility);
  RETURN NEW;
END $$;

CREATE TRIGGER keep_import_visibility BEFORE INSERT ON games
FOR EACH ROW WHEN (NEW.origin = 'IMPORTED') EXECUTE FUNCTION keep_import_visibility();
