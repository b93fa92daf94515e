import { badInput, Refused } from '@papayoo/guard';
import { type ExecutionResult, GraphQLError, OperationTypeNode } from 'graphql';
import type { Context, PrepareQuery } from '../../api/context';
import { BadRequest, isOutage } from '../operations/errors';
import type { Job, Pipeline } from '../operations/pipeline';

const mustWait = (error: unknown): boolean => {
  const cause = error instanceof GraphQLError ? error.originalError : error;
  if (cause instanceof Refused && cause.code === 'RATE_LIMITED') return true;
  return cause instanceof Error && isOutage(new GraphQLError('', { originalError: cause }));
};

/** Lets a subscription run a query again and again. Each run is admitted afresh, so a role that is lost stops counting. */
export const queryPreparer =
  (
    pipeline: Pipeline,
    first: Context,
    admit: () => Promise<Context>,
    run: (job: Job) => Promise<ExecutionResult>,
  ): PrepareQuery =>
  async (query, variables) => {
    const job = await pipeline.prepare({ query, variables }, first).catch((error: unknown) => {
      throw error instanceof BadRequest ? badInput('query', `query: ${error.message}`) : error;
    });
    const { document, definition } = job.operation;
    if (definition.operation !== OperationTypeNode.QUERY) {
      throw badInput('query', `Only a query's answer can be followed, and this is a ${definition.operation}.`);
    }
    async function read() {
      try {
        const result = await run({ ...job, context: await admit() });
        return result.errors?.some(mustWait) ? null : pipeline.formatResult(result);
      } catch (error) {
        if (mustWait(error)) return null;
        throw error;
      }
    }
    return { document, variables: job.coerced, read };
  };
