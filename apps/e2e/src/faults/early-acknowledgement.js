// Loaded into a server with --import, to show that the checker can fail: appends are reported done at once, and reach
// PostgreSQL only some time later.
import pg from 'pg';

const DELAY_MS = 20_000;
const { query } = pg.Pool.prototype;
let written = Promise.resolve();

pg.Pool.prototype.query = function (statement, ...rest) {
  if (!statement.text?.includes('append_events')) return query.call(this, statement, ...rest);
  const due = new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  written = Promise.all([written, due]).then(() => query.call(this, statement, ...rest));
  return Promise.resolve({ fields: [], rows: [] });
};
