import { type Logger, overLimit, type Rates, Refused, REQUEST_LIMITS, type Sender } from '@papayoo/guard';
import {
  createSourceEventStream,
  execute,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLSchema,
  OperationTypeNode,
} from 'graphql';
import { type Context, countedSender, rateKey } from '../../api/context';
import { createCompiler } from '../socket/compiler';
import { COMMAND_COST, COSTLY, createCosts } from './cost';
import { createDocuments } from './document';
import { createErrorFormat } from './errors';
import type { FairShare } from './fair-share';
import type { Metrics } from '../../monitoring/metrics';
import type { Operation } from './operation';
import { createPace, paceFields, setPace } from './pace';
import { createQueues } from './queue';
import { checkVariables, type Variables } from './variables';

export interface Request {
  readonly query: string;
  readonly operationName?: string | null | undefined;
  readonly variables?: Variables | null | undefined;
}

/** A request that has passed every check. */
export interface Job {
  readonly operation: Operation;
  /** As sent, and as graphql-js reads them. */
  readonly variables: Variables;
  readonly coerced: Variables;
  readonly context: Context;
  readonly costly: boolean;
  readonly isCommand: boolean;
}

export interface PipelineOptions {
  readonly schema: GraphQLSchema;
  readonly identify: (credentials: { token: string | null; sender: Sender }) => Promise<Context>;
  readonly rates: Rates;
  readonly metrics: Pick<Metrics, 'countError' | 'timeOperation'>;
  readonly logger: Logger;
  /** Null where the limits are off. */
  readonly fairShare: FairShare | null;
  /** For tests: 0 compiles every subscription that can be, and Infinity none. */
  readonly runsBeforeCompiling?: number | undefined;
}

export type Pipeline = ReturnType<typeof createPipeline>;

export const isSubscription = ({ definition }: Operation) => definition.operation === OperationTypeNode.SUBSCRIPTION;

/** The token in an Authorization value. Null when nothing was sent, and undefined when it is malformed. */
export function bearerToken(authorization: unknown): string | null | undefined {
  if (authorization === undefined || authorization === null || authorization === '') return null;
  return typeof authorization === 'string'
    ? /^ *Bearer +([\x21-\x7e]{1,1024}) *$/i.exec(authorization)?.[1]
    : undefined;
}

const connectionClosing = () => new Refused('UNAVAILABLE', 'The connection is closing. Send the request again.');

/** What every operation goes through, whichever transport brought it: admit, prepare, begin, run, format. */
export function createPipeline(options: PipelineOptions) {
  const { schema, identify, rates, metrics, logger, fairShare } = options;
  paceFields(schema);
  const documents = createDocuments(schema, rates);
  const costOf = createCosts(schema);
  const compiledFormOf = createCompiler(schema, options.runsBeforeCompiling);
  const enqueueCostly = createQueues();
  const { formatError, formatRefusal } = createErrorFormat(logger, metrics.countError);
  let running = 0;

  const argumentsOf = ({ operation, variables, context }: Job, rootValue?: unknown) => ({
    schema,
    document: operation.document,
    variableValues: variables,
    contextValue: context,
    rootValue,
  });

  const callerOf = ({ context: { caller, sender } }: Job) => caller?.id ?? `${sender.address} ${sender.device}`;

  return {
    schema,
    formatError,
    formatRefusal,
    argumentsOf,
    isIdle: () => running === 0,

    /** Finds out who is asking, and counts the operation against their rate. */
    async admit(token: string | null | undefined, sender: Sender): Promise<Context> {
      if (token === undefined) {
        const message = 'Send the token as "Bearer TOKEN", or send no authorization to watch.';
        throw new Refused('UNAUTHENTICATED', message, { reason: 'INVALID_TOKEN' });
      }
      const context = await identify({ token, sender });
      await (context.caller ? rates.take('operations', context.caller.id) : rates.take('anonymousOperations', sender));
      return context;
    },

    async prepare(request: Request, context: Context): Promise<Job> {
      const document = documents.known(request.query) ?? (await documents.read(request.query, countedSender(context)));
      const operation = document.operation(request.operationName);
      const variables = request.variables ?? {};
      const coerced = checkVariables(schema, operation, variables);
      const cost = costOf(operation, variables);
      const limit = isSubscription(operation) ? 'subscriptionCost' : 'cost';
      if (cost > REQUEST_LIMITS[limit]) throw overLimit(limit, cost);
      const isCommand = operation.definition.operation === OperationTypeNode.MUTATION && cost <= COMMAND_COST;
      return { operation, variables, coerced, context, costly: cost > COSTLY, isCommand };
    },

    /** For whatever is neither a move nor a subscription. Resolves with what to call when it has ended. */
    async waitInQueue(job: Job, callerHasGone: () => boolean): Promise<() => void> {
      const { context, costly } = job;
      if (costly) await rates.take('costlyOperations', rateKey(context));
      const isQuery = job.operation.definition.operation === OperationTypeNode.QUERY;
      let closing: Refused | undefined;
      const reasonToStop = () => (isQuery && callerHasGone() ? (closing ??= connectionClosing()) : null);
      const pace = fairShare && createPace({ between: fairShare.waitForMoves, reasonToStop });
      if (pace) setPace(context, pace);
      const [caller, idleMs] = [callerOf(job), pace?.idleMs];
      const endTurn = await (job.isCommand ? fairShare?.beginCommand(caller) : fairShare?.beginRead(caller, idleMs));
      // By address, however many guests it has made, so that a burst of large answers cannot fill the heap.
      const endCostly = costly ? await enqueueCostly(context.sender.address, { idleMs }) : undefined;
      const end = () => {
        endTurn?.();
        endCostly?.();
      };
      // A command is carried out even if nobody is left to hear of it.
      if (job.isCommand || !callerHasGone()) return end;
      end();
      throw connectionClosing();
    },

    /** Marks a job as running, for the metrics and for a shutdown. Returns what to call, once, when it has ended. */
    begin(job: Job, transport: 'http' | 'socket'): () => void {
      const start = performance.now();
      const endMove = job.operation.isMove ? fairShare?.beginMove(callerOf(job)) : undefined;
      running++;
      return () => {
        endMove?.();
        running--;
        metrics.timeOperation(transport, job.operation.definition.operation, performance.now() - start);
      };
    },

    /** Runs a socket's query or mutation. Apollo runs those that come over HTTP. */
    run: (job: Job): ExecutionResult | Promise<ExecutionResult> => execute(argumentsOf(job)),

    /** Runs a subscription's selection on one of its events. */
    runOn: (job: Job, event: unknown): ExecutionResult | Promise<ExecutionResult> =>
      compiledFormOf(job.operation)?.query(event, job.context, job.coerced) ?? execute(argumentsOf(job, event)),

    /** A subscription's events. Throws if its resolver refuses. */
    async open(job: Job): Promise<AsyncIterable<unknown>> {
      const source = await createSourceEventStream(argumentsOf(job));
      if (Symbol.asyncIterator in source) return source;
      throw source.errors?.[0] ?? new Error('A subscription gave neither events nor an error');
    },

    formatResult: (result: ExecutionResult): FormattedExecutionResult =>
      result.errors ? { errors: result.errors.map(formatError), data: result.data } : result,
  };
}
