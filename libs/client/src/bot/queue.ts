import pLimit from 'p-limit';
import { pause } from '../backoff';
import type { Connection } from '../connection';
import { ApiError } from '../error';
import type { Table, Tables } from './tables';

export interface QueueOptions {
  /** It needs a handle: the account's own, or for a program its owner's. */
  readonly rated?: boolean | undefined;
  /** By default, any. */
  readonly seatCount?: number | undefined;
  /** With false it waits for other players, however long. By default it takes bots once the server offers them. */
  readonly bots?: boolean | undefined;
}

interface Ticket {
  readonly status: 'WAITING' | 'SEATED' | 'STARTED';
  readonly gameId: string | null;
  readonly botsOffered: boolean;
}

const TICKET = '{ status gameId botsOffered }';
const JOIN = `mutation ($rated: Boolean! = false, $seatCount: Int) {
  answer: joinQueue(rated: $rated, seatCount: $seatCount) ${TICKET} }`;
const READ = `{ answer: myQueueTicket ${TICKET} }`;
const TAKE_BOTS = `mutation { answer: startWithBots ${TICKET} }`;
const ROUND = 'query ($gameId: ID!) { answer: game(id: $gameId) { round } }';

/** A ticket keeps its place only while it is read. */
const READ_EVERY_MS = 1000;

/** The table was given up, or the ticket dropped, between two requests. The next read says what to do. */
function unlessOvertaken(error: unknown): void {
  const isOvertaken = error instanceof ApiError && (error.code === 'WRONG_PHASE' || error.reason === 'NOT_QUEUED');
  if (!isOvertaken) throw error;
}

/** Gives the game once its cards are dealt. An account has one ticket, so calls take turns. */
export function createQueue({ persist }: Connection, tables: Tables, signal: AbortSignal) {
  const oneAtATime = pLimit(1);
  const ask = async <Answer>(operation: string, variables = {}) =>
    (await persist<{ answer: Answer | null }, object>(operation, variables)).answer;
  const isDealt = async (gameId: string) => ((await ask<{ round: number }>(ROUND, { gameId }))?.round ?? 0) > 0;

  async function wait({ bots = true, ...wanted }: QueueOptions): Promise<Table> {
    let id: string | null = null;
    for (let ticket = await ask<Ticket>(JOIN, wanted); ; ticket = await ask<Ticket>(READ)) {
      id = ticket?.gameId ?? id;
      // A ticket lapses in a long outage, even if its game has begun.
      if (id !== null && (ticket ? ticket.status === 'STARTED' : await isDealt(id))) return { id, inviteCode: null };
      if (ticket === null) await ask(JOIN, wanted);
      else if (ticket.gameId !== null) await tables.sit(ticket.gameId).catch(unlessOvertaken);
      else if (bots && ticket.botsOffered) await ask(TAKE_BOTS).catch(unlessOvertaken);
      await pause({}, READ_EVERY_MS, signal);
    }
  }

  return (options: QueueOptions = {}): Promise<Table> => oneAtATime(wait, options);
}
