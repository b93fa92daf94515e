import type { ExecutionResult } from 'graphql';
import { LRUCache } from 'lru-cache';
import { isOutage } from '../operations/errors';
import type { Job, Pipeline } from '../operations/pipeline';

/** One event as a subscription's result, in JSON. Null while the database is away. */
export type Render = (event: unknown) => string | null | Promise<string | null>;

const SHARED_CHARACTERS = 2_000_000;
/** Long enough to reach a crowd, and short enough that a changed name is soon seen. */
const SHARED_MS = 2000;

/** An event offers to be shared by naming what it shows. */
const sharedAs = (event: unknown): unknown => (event as { sharedAs?: unknown } | null | undefined)?.sharedAs;

/** Executes an event once for all the subscribers who ask the same of it and are shown the same. */
export function createRenderers(pipeline: Pick<Pipeline, 'runOn' | 'formatResult'>): (job: Job) => Render {
  const shared = new LRUCache<string, string>({
    maxSize: SHARED_CHARACTERS,
    sizeCalculation: (text, key) => text.length + key.length,
    ttl: SHARED_MS,
  });

  function textOf(result: ExecutionResult, key: string | null): string | null {
    if (result.errors?.some(isOutage)) return null;
    const text = JSON.stringify(pipeline.formatResult(result));
    if (key !== null && !result.errors) shared.set(key, text);
    return text;
  }

  function execute(job: Job, event: unknown, key: string | null) {
    const result = pipeline.runOn(job, event);
    return 'then' in result ? result.then((settled) => textOf(settled, key)) : textOf(result, key);
  }

  return (job) => {
    const { operation, coerced, context } = job;
    // An object, so that a variable which is absent differs from one which is null.
    const shape = Object.fromEntries(operation.shapeVariables.map((name) => [name, coerced[name]]));
    const asked = `${operation.id} ${JSON.stringify(shape)}`;
    return (event) => {
      const shown = sharedAs(event);
      if (typeof shown !== 'string') return execute(job, event, null);
      const key = `${asked} ${shown}`;
      // What others will read is made for nobody in particular.
      return shared.get(key) ?? execute({ ...job, context: { ...context, caller: null } }, event, key);
    };
  };
}
