// Loaded into a server with --import, to show that the checker can fail: moves are reported stored at once, and reach
// PostgreSQL only some time later.
import postgres from 'postgres';

const DELAY_MS = 20_000;
// A query is sent when it is first awaited, so this one never is.
const query = Object.getPrototypeOf(postgres().unsafe(''));
const { then } = query;
let written = Promise.resolve();

query.then = function (...handlers) {
  const isMove = this.strings[0].includes('append_events') && /CardsPassed|CardPlayed/.test(this.args[0]);
  if (!isMove) return then.apply(this, handlers);
  const due = new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  written = Promise.all([written, due]).then(() => new Promise((...settle) => then.apply(this, settle)));
  return Promise.resolve([]).then(...handlers);
};
