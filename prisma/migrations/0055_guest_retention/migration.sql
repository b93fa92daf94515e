CREATE TABLE guest_retention (
  id integer PRIMARY KEY,
  days integer NOT NULL,
  counted_from timestamptz(3) NOT NULL,
  checked_at timestamptz(3) NOT NULL
);

CREATE TABLE guest_visits (
  player_id text PRIMARY KEY,
  at timestamptz(3) NOT NULL
);
