import { setImmediate as nextPass } from 'node:timers/promises';
import { type Refused, type Sender, type Tally } from '@papayoo/guard';
import { type ExecutionArgs, type ExecutionResult, GraphQLError } from 'graphql';
import { CloseCode, makeServer, type SubscribePayload } from 'graphql-ws';
import { countedSender } from '../../api/context';
import { BadRequest } from '../operations/errors';
import type { Connection } from './connection';
import type { Metrics } from '../../monitoring/metrics';
import { bearerToken, isSubscription, type Job, type Pipeline } from '../operations/pipeline';
import { queryPreparer } from './prepare-query';
import { createRenderers } from './render';
import { Relay } from './relay';
import { createSubscriptionCounts } from './subscription-counts';

/** What the server knows about one socket. */
export interface Visitor {
  readonly connection: Connection;
  readonly sender: Sender;
  /** Gives back its place among the sockets that have not yet said who they are. */
  readonly greeted: () => void;
  /** From the handshake's header, then from `connectionParams`. Undefined when malformed. */
  token: string | null | undefined;
  /** The message being delivered. */
  message: string;
  readonly subscriptions: Set<AsyncIterator<unknown>>;
  /** With those that are being opened. */
  subscriptionCount: number;
  /** Its costly operations, which run one at a time and only while it is reading. */
  costly: Promise<unknown>;
}

export interface ProtocolOptions {
  readonly pipeline: Pipeline;
  readonly tally: Tally;
  readonly metrics: Metrics;
  readonly watchToken: (token: string, onRevoked: () => void) => () => void;
  /** Calls back when the site closes to anonymous callers. Returns how to stop watching. */
  readonly watchAdmission?: (onClosed: () => void) => () => void;
}

const SERVICE_RESTART = 1012;
export const TRY_AGAIN_LATER = 1013;
/** Smaller messages are bounded well enough by their number. */
const LARGE_MESSAGE = 2048;
const INIT_TIMEOUT_MS = 15_000;

type Outcome = ExecutionResult | AsyncIterableIterator<ExecutionResult>;

function authorizationIn(params: unknown): unknown {
  if (typeof params !== 'object' || params === null) return undefined;
  return Object.entries(params).find(([name]) => name.toLowerCase() === 'authorization')?.[1];
}

/** graphql-ws with the shared pipeline in place of its own parsing, validation and execution. No hook throws. */
export function createProtocol({ pipeline, tally, metrics, watchToken, watchAdmission }: ProtocolOptions) {
  const countSubscription = createSubscriptionCounts(tally);
  const rendererFor = createRenderers(pipeline);

  async function subscribe(id: string, job: Job, visitor: Visitor, message: string): Promise<Outcome> {
    const release = countSubscription(job, visitor, Buffer.byteLength(message));
    const admit = () => pipeline.admit(visitor.token, visitor.sender);
    const prepareQuery = queryPreparer(pipeline, job.context, admit, (query) => runQuery(query, visitor));
    const events = await pipeline
      .open({ ...job, context: { ...job.context, prepareQuery } })
      .catch((error: unknown) => {
        release();
        throw error;
      });
    metrics.subscriptions.inc();
    const render = rendererFor(job);
    const results: Relay = new Relay({
      id,
      events,
      connection: visitor.connection,
      render(event) {
        metrics.results.inc();
        return render(event);
      },
      onEnd() {
        release();
        visitor.subscriptions.delete(results);
        metrics.subscriptions.dec();
      },
    });
    visitor.subscriptions.add(results);
    return results;
  }

  async function runQueued(job: Job, { connection }: Visitor): Promise<ExecutionResult> {
    const leaveQueue = await pipeline.waitInQueue(job, () => connection.ending);
    return Promise.resolve(pipeline.run(job)).finally(leaveQueue);
  }

  function runQuery(job: Job, visitor: Visitor): Promise<ExecutionResult> {
    if (!job.costly) return runQueued(job, visitor);
    const result = visitor.costly.then(async () => {
      await visitor.connection.room();
      return runQueued(job, visitor);
    });
    // The wait lets the answer reach the buffer before the next one looks for room.
    visitor.costly = result.then(
      () => nextPass(),
      () => nextPass(),
    );
    return result;
  }

  async function answer(
    visitor: Visitor,
    id: string,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs | GraphQLError[]> {
    const { connection, message } = visitor;
    visitor.message = '';
    let finish, release;
    connection.enter();
    try {
      if (message.length > LARGE_MESSAGE) release = tally.hold('requestBytesByAddress', visitor.sender, message.length);
      const job = await pipeline.prepare(payload, await pipeline.admit(visitor.token, visitor.sender));
      finish = pipeline.begin(job, 'socket');
      if (isSubscription(job.operation)) return pipeline.argumentsOf(job, await subscribe(id, job, visitor, message));
      if (job.operation.isMove) return pipeline.argumentsOf(job, await pipeline.run(job));
      return pipeline.argumentsOf(job, await runQuery(job, visitor));
    } catch (error) {
      if (error instanceof BadRequest) return [...error.faults];
      return [error instanceof GraphQLError ? error : new GraphQLError('', { originalError: error as Error })];
    } finally {
      finish?.();
      release?.();
      connection.leave();
    }
  }

  /** A bad token is not turned away here, where it could only get a close code: each operation is refused instead. */
  async function greet(visitor: Visitor): Promise<void> {
    const { connection, token, sender } = visitor;
    if (token) {
      const revoked = () => connection.close(CloseCode.Forbidden, 'The token was revoked. Sign in again.');
      void connection.closed.then(watchToken(token, revoked));
    } else {
      // Its subscriptions were allowed when they began. A client that comes back has each of them refused.
      const shutOut = () => connection.close(SERVICE_RESTART, 'This site is now for its members only.');
      void connection.closed.then(watchAdmission?.(shutOut));
    }
    connection.enter(true);
    const context = token ? await pipeline.admit(token, sender).catch(() => null) : null;
    const caller = context?.caller ?? null;
    try {
      if (caller) void connection.closed.then(tally.hold('socketsByPlayer', caller.id));
      void connection.closed.then(tally.hold('socketsByAddress', countedSender({ caller, sender })));
      visitor.greeted();
    } catch (error) {
      connection.close(TRY_AGAIN_LATER, `LIMIT_EXCEEDED: ${(error as Refused).message}`);
    }
    connection.leave(true);
    if (connection.ending) await connection.closed;
  }

  // `answer` has done the work by the time graphql-ws asks for it, and left the outcome as the root value.
  const outcomeOf = ({ rootValue }: ExecutionArgs) => rootValue as Outcome;

  return makeServer<Record<string, unknown> | undefined, Visitor>({
    connectionInitWaitTimeout: INIT_TIMEOUT_MS,
    async onConnect({ extra: visitor, connectionParams: params }) {
      const authorization = authorizationIn(params) ?? authorizationIn(params?.['headers']);
      if (authorization !== undefined) visitor.token = bearerToken(authorization);
      await greet(visitor);
    },
    onSubscribe: ({ extra }, id, payload) => answer(extra, id, payload),
    onClose({ extra: visitor }) {
      // graphql-ws loses track of a subscription that reuses the id of one just completed.
      for (const results of visitor.subscriptions) void results.return?.();
    },
    execute: outcomeOf,
    subscribe: outcomeOf,
    onNext: (_context, _id, _payload, _arguments, result) => pipeline.formatResult(result),
    onError: (_context, _id, _payload, errors) => errors.map(pipeline.formatError),
  });
}
