import type { Connection } from '../connection';
import { ApiError } from '../error';
import { chooseMove, type Strategy } from './move';
import { type Kept, type Receipt, RECEIPT_FIELDS } from './results';
import { turnFrom, type WireTurn } from './turn';

const PASS = `mutation ($input: PassCardsInput!) { receipt: passCards(input: $input) { ${RECEIPT_FIELDS} } }`;
const PLAY = `mutation ($input: PlayCardInput!) { receipt: playCard(input: $input) { ${RECEIPT_FIELDS} } }`;
const RECLAIM =
  'mutation ($gameId: ID!, $commandId: ID) { reclaimSeat(gameId: $gameId, commandId: $commandId) { seq } }';

/** The game has moved on or was paused. If it still waits, the feed says so again. */
const OVERTAKEN = ['STALE', 'WRONG_PHASE', 'NOT_YOUR_TURN', 'ALREADY_PASSED'];

const LOGGED = 'query ($gameId: ID!, $after: Int!) { game(id: $gameId) { events(after: $after, first: 1) { hash } } }';

/** False if the database has gone back since, so that the move is owed again. */
async function stillStands({ persist }: Connection, { gameId, seq, hash }: Receipt): Promise<boolean> {
  type Answer = { game: { events: { hash: string }[] | null } | null };
  const { game } = await persist<Answer, object>(LOGGED, { gameId, after: seq - 1 });
  return game?.events?.[0]?.hash === hash;
}

export async function takeTurn(
  connection: Connection,
  strategy: Strategy,
  wire: WireTurn,
  kept: Kept,
  report: (error: Error) => void,
): Promise<void> {
  const { gameId, state } = wire;
  const { command } = connection;
  const last = kept.receipts.at(-1);
  // A reconnection tells again a turn whose move was already on its way.
  if (last && state.seq < last.seq && (await stillStands(connection, last))) return;
  try {
    // A stand-in moves without waiting, so thinking first would lose every race. The turn is told again once reclaimed.
    if (state.seats[state.mySeat - 1]?.standIn) {
      await command(RECLAIM, (commandId) => ({ gameId, commandId }));
      return;
    }
    const move = await chooseMove(strategy, turnFrom(wire), report);
    const [operation, input] =
      'pass' in move
        ? [PASS, { gameId, cards: move.pass, expectedRound: state.round }]
        : [PLAY, { gameId, card: move.play, expectedSeq: state.seq }];
    const made = await command<{ receipt: Receipt }, object>(operation, (commandId) => ({
      input: { ...input, commandId },
    }));
    kept.receipts.push(made.receipt);
  } catch (error) {
    if (!(error instanceof ApiError && OVERTAKEN.includes(error.code))) throw error;
    if (state.deadline === null || Date.now() < Date.parse(state.deadline)) return;
    report(new Error(`Game ${gameId}, round ${state.round}: the move came too late, and the table's clock made one.`));
  }
}
