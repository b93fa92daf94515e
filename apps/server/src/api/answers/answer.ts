import { DONE, streamOf } from '@papayoo/games';
import { badInput } from '@papayoo/guard';
import type { GraphQLResolveInfo } from 'graphql';
import { Resolver, Root, Subscription } from 'type-graphql';
import { ForVisitors } from '../accounts/visitor-guard';
import type { Context } from '../context';
import { Given, Optional } from '../describe';
import { partsOf } from './dependencies';
import { followAnswer } from './follow-answer';

function parseVariables(text: string): Record<string, unknown> {
  try {
    const variables: unknown = JSON.parse(text);
    if (variables instanceof Object && !Array.isArray(variables)) return variables as Record<string, unknown>;
  } catch {
    // Refused below, as anything else that is not an object.
  }
  throw badInput('variables', 'variables must be a JSON object, as text.');
}

interface Asked {
  readonly args: { readonly query: string; readonly variables?: string | null };
  readonly context: Context;
  readonly info: GraphQLResolveInfo;
}

async function subscribe({ args, context, info }: Asked): Promise<AsyncIterable<string>> {
  if (!context.prepareQuery) throw badInput(null, 'An answer can be followed only over a WebSocket.');
  const { document, variables, read } = await context.prepareQuery(args.query, parseVariables(args.variables ?? '{}'));
  const parts = partsOf(info.schema, document, variables);
  if (parts.some(({ once }) => once)) return streamOf<string>(() => ({ take: () => DONE, stop: () => undefined }));
  return streamOf((ring) => followAnswer(context, parts, read, ring));
}

@Resolver()
export class AnswerResolver {
  // Each read passes the guards of the fields that it selects.
  @ForVisitors()
  @Subscription(() => String, {
    description: [
      "A query's answer as JSON, with its `data` and `errors`: at once, and again whenever it reads differently.",
      'Each read counts against the same limits as the query. One that is too costly to repeat ends with no result.',
    ].join('\n'),
    subscribe,
  })
  answer(
    @Root() text: string,
    @Given('query', () => String, 'The text of one query.') _query: string,
    @Optional('variables', () => String, 'Its variables, as a JSON object.') _variables?: string | null,
  ): string {
    return text;
  }
}
