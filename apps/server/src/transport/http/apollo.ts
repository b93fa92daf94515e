import { ApolloServer, type ApolloServerPlugin, type GraphQLResponse, HeaderMap } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Logger } from '@papayoo/guard';
import { type FormattedExecutionResult, OperationTypeNode, parse } from 'graphql';
import type { Context } from '../../api/context';
import { badRequest, httpHeadOf } from '../operations/errors';
import { isSubscription, type Job, type Pipeline } from '../operations/pipeline';
import { foreignOrigin } from './peer';
import { ENDED_CACHE_CONTROL } from './public-reading';

export interface HttpContext extends Context {
  readonly callerHasGone: () => boolean;
  /** It comes from another site's page, which may only send queries. */
  readonly isForeign: boolean;
}

/** Apollo lets a plugin answer only once it has a document, so a refused request is given this one, which never runs. */
const STAND_IN = parse('{ __typename }');

const respond = (singleResult: FormattedExecutionResult, status?: number, headers = {}): GraphQLResponse => ({
  http: { status, headers: new HeaderMap(Object.entries<string>(headers)) },
  body: { kind: 'single', singleResult },
});

/** Whether every root field of the answer has said that it gave something that has ended. */
function isAllEnded({ body }: GraphQLResponse, { ended }: Context): boolean {
  if (!ended?.count || body.kind !== 'single' || body.singleResult.errors) return false;
  // `__typename` has no resolver to say so.
  return Object.values(body.singleResult.data ?? {}).filter((value) => value !== 'Query').length === ended.count;
}

/** Gives Apollo the pipeline's document and verdict, and holds the operation until it heads its queue. Apollo executes it. */
const pipelinePlugin = (pipeline: Pipeline): ApolloServerPlugin<HttpContext> => ({
  async requestDidStart(request) {
    let job: Job | undefined;
    let refusal: unknown;
    let leaveQueue: (() => void) | undefined;
    let finish: (() => void) | undefined;
    try {
      const { query = '', operationName, variables } = request.request;
      job = await pipeline.prepare({ query, operationName, variables }, request.contextValue);
    } catch (error) {
      refusal = error;
    }
    Object.assign(request, { document: job?.operation.document ?? STAND_IN });

    return {
      async responseForOperation() {
        try {
          if (!job) throw refusal;
          if (isSubscription(job.operation)) {
            throw badRequest('BAD_REQUEST', 'Send subscriptions over a WebSocket to /graphql, with graphql-ws.');
          }
          if (request.contextValue.isForeign && job.operation.definition.operation !== OperationTypeNode.QUERY) {
            throw foreignOrigin('send this server a mutation');
          }
          if (!job.operation.isMove) leaveQueue = await pipeline.waitInQueue(job, request.contextValue.callerHasGone);
          finish = pipeline.begin(job, 'http');
          return null;
        } catch (error) {
          const errors = pipeline.formatRefusal(error);
          const { status, headers } = httpHeadOf(errors);
          return respond({ errors }, status, headers);
        }
      },
      willSendResponse({ response }) {
        if (isAllEnded(response, request.contextValue)) response.http.headers.set('cache-control', ENDED_CACHE_CONTROL);
        finish?.();
        leaveQueue?.();
        return Promise.resolve();
      },
    };
  },
});

export async function startApollo(pipeline: Pipeline, logger: Logger): Promise<ApolloServer<HttpContext>> {
  const report = (message: unknown) => {
    logger.warn({ err: message }, 'Apollo Server reported a problem');
  };
  const apollo = new ApolloServer<HttpContext>({
    schema: pipeline.schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    formatError: (_formatted, error) => pipeline.formatError(error),
    documentStore: null,
    persistedQueries: false,
    // There are no cookies to ride on, and every request's Origin is checked.
    csrfPrevention: false,
    stopOnTerminationSignals: false,
    logger: { debug: () => undefined, info: () => undefined, warn: report, error: report },
    plugins: [
      pipelinePlugin(pipeline),
      // This one would wrap every resolver in the schema.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
