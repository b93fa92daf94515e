import type { GraphiQLProps } from 'graphiql';
import { getOperationAST, OperationTypeNode } from 'graphql';
import { createClient, type SubscribePayload } from 'graphql-ws';

type Fetcher = NonNullable<GraphiQLProps['fetcher']>;
type Result = Awaited<ReturnType<Fetcher>>;

/** Each subscription has a socket of its own, since credentials are sent once and the headers may have changed. */
function subscribe(payload: SubscribePayload, headers: Record<string, string>) {
  const url = `${location.origin.replace(/^http/, 'ws')}/graphql`;
  const results = createClient({ url, connectionParams: headers, retryAttempts: 0 }).iterate(payload);
  const next = results.next.bind(results);
  return Object.assign(results, {
    // A refusal arrives as a thrown list, and is shown as any other answer.
    next: () =>
      next().catch((error: unknown) => ({
        value: {
          errors: Array.isArray(error) ? error : [{ message: 'The socket closed. Run the subscription again.' }],
        },
      })),
  });
}

export const fetcher: Fetcher = async (payload, options) => {
  const headers = (options?.headers ?? {}) as Record<string, string>;
  const operation = options?.documentAST && getOperationAST(options.documentAST, payload.operationName);
  if (operation?.operation === OperationTypeNode.SUBSCRIPTION) return subscribe(payload, headers) as Result;
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(payload),
  });
  return (await response.json()) as Result;
};
