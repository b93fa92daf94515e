CREATE TABLE webhooks (
  id text PRIMARY KEY,
  owner_id text NOT NULL,
  url text NOT NULL,
  topics text[],
  secret text NOT NULL,
  former_secret text,
  renewed_at timestamptz(3),
  paused text,
  failing_since timestamptz(3),
  last_resending text,
  created_at timestamptz(3) NOT NULL
);

CREATE TABLE webhook_deliveries (
  id text PRIMARY KEY,
  webhook_id text NOT NULL REFERENCES webhooks (id) ON DELETE CASCADE ON UPDATE CASCADE,
  type text NOT NULL,
  body text NOT NULL,
  status text NOT NULL DEFAULT 'PENDING',
  attempts integer NOT NULL DEFAULT 0,
  answers jsonb NOT NULL DEFAULT '[]',
  created_at timestamptz(3) NOT NULL,
  due_at timestamptz(3),
  held_until timestamptz(3)
);
CREATE INDEX webhook_deliveries_webhook_id_created_at_id_idx ON webhook_deliveries (webhook_id, created_at, id);
CREATE INDEX webhook_deliveries_webhook_id_status_idx ON webhook_deliveries (webhook_id, status);
CREATE INDEX webhook_deliveries_due_at_idx ON webhook_deliveries (due_at);
CREATE INDEX webhook_deliveries_held_until_idx ON webhook_deliveries (held_until);
