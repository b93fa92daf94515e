import { freePort } from '@papayoo/testing';
import type { State } from 'boardgame.io';
import { io } from 'socket.io-client';
import { LOOPBACK_URL, sourcePath, startNode } from '../machine';
import { type Contender, fail, type Table, type TableMeter } from '../workload';
import { type PapayooState, playable, seatToPlay } from './boardgame-game';

async function lobby<Answer>(url: string, path: string, body: object): Promise<Answer> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/games/papayoo/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`boardgame.io answered ${response.status} to ${path}`);
  return (await response.json()) as Answer;
}

/** Speaks boardgame.io's socket protocol directly: its own client would also run a store and reducers for each seat. */
async function openTable(url: string, meter: TableMeter): Promise<Table> {
  let matchID = '';
  const seats = ['0', '1', '2', '3'].map((playerID) => {
    const socket = io(`${url}/papayoo`, { transports: ['websocket'], forceNew: true });
    return { playerID, socket, credentials: '', passedIn: 0, actedOn: -1 };
  });

  function onState(seat: (typeof seats)[number], id: string, { G, ctx, _stateID }: State<PapayooState>): void {
    if (id !== matchID || _stateID <= seat.actedOn) return;
    seat.actedOn = _stateID;
    const { playerID, credentials, socket } = seat;
    const hand = G.hands[Number(playerID)] ?? [];
    const move = (type: string, argument: unknown) =>
      socket.emit(
        'update',
        { type: 'MAKE_MOVE', payload: { type, args: [argument], playerID, credentials } },
        _stateID,
        id,
        playerID,
      );

    if (ctx.gameover) {
      if (playerID !== '0') return;
      meter.settled();
      starting = newMatch().catch(fail);
    } else if (G.papayoo === null && seat.passedIn < G.round) {
      seat.passedIn = G.round;
      meter.settled();
      move('pass', hand.slice(0, 5));
    } else if (G.papayoo !== null && seatToPlay(G) === Number(playerID)) {
      const cards = playable(hand, G.trick);
      meter.turn(() => move('play', cards[Math.floor(Math.random() * cards.length)]));
    }
  }

  async function newMatch(): Promise<void> {
    const match = await lobby<{ matchID: string }>(url, 'create', { numPlayers: 4 });
    for (const seat of seats) {
      const joining = { playerID: seat.playerID, playerName: 'Bench' };
      const { playerCredentials } = await lobby<{ playerCredentials: string }>(url, `${match.matchID}/join`, joining);
      seat.credentials = playerCredentials;
    }
    // Nobody moves until all four are in the match's room, or one could miss an update.
    const synced = seats.map(async (seat) => {
      const answer = new Promise<State<PapayooState>>((resolve) => {
        seat.socket.once('sync', (_id: string, { state }: { state: State<PapayooState> }) => resolve(state));
      });
      seat.socket.emit('sync', match.matchID, seat.playerID, seat.credentials, 4);
      return { seat, state: await answer };
    });
    const all = await Promise.all(synced);
    matchID = match.matchID;
    for (const { seat, state } of all) onState(Object.assign(seat, { passedIn: 0, actedOn: -1 }), matchID, state);
  }

  for (const seat of seats)
    seat.socket.on('update', (id: string, state: State<PapayooState>) => onState(seat, id, state));
  let starting = newMatch();
  await starting;

  return {
    async close() {
      await starting;
      for (const { socket } of seats) socket.close();
    },
  };
}

/** A null database is boardgame.io's default store, in memory. */
export async function startBoardgame(databaseUrl: string | null): Promise<Contender> {
  const args = [
    '--import',
    'tsx',
    sourcePath('peers/boardgame-server.ts'),
    String(await freePort()),
    databaseUrl ?? '',
  ];
  const server = await startNode(args, {}, LOOPBACK_URL);
  return { pids: [server.pid], openTable: (meter) => openTable(server.found, meter), stop: server.stop };
}
