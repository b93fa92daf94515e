// Run in a process of its own, so that reading a crowd's frames does not delay the clients that are being timed.
import { connect } from '../graphql-socket';
import { fail, inLanes } from '../workload';
import { FEED, LAST_SEQ, post } from './table';

const [url = '', gameId, count] = process.argv.slice(2);
const lastSeq = async () => (await post<{ game: { lastSeq: number } }>(url, LAST_SEQ, { id: gameId })).game.lastSeq;

const after = await lastSeq();
const watchers = await inLanes(Number(count), 50, async () => {
  const watcher = { seq: after };
  (await connect(url)).send(FEED, { gameId, after }, ({ gameEvents }: { gameEvents: { seq: number } }) => {
    if (gameEvents.seq !== ++watcher.seq) fail(`A spectator got seq ${gameEvents.seq} in place of ${watcher.seq}`);
  });
  return watcher;
});
console.log('watching');

// Players must not have been spared by starving the crowd.
const MOST_BEHIND = 20;
let due = after;
setInterval(() => {
  if (watchers.some(({ seq }) => seq < due - MOST_BEHIND)) fail('A spectator has fallen behind');
  void lastSeq().then((seq) => (due = seq));
}, 3000);
