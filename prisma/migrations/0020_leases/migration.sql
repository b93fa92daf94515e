CREATE TABLE leases (
  name text PRIMARY KEY,
  holder text NOT NULL,
  until timestamptz(3) NOT NULL
);

ALTER TABLE rating_work DROP COLUMN lease, DROP COLUMN lease_until;
ALTER TABLE reviews DROP COLUMN lease;
