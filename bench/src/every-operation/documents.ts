import { LIMITS, REQUEST_LIMITS } from '@papayoo/guard';
import { buildApiSchema } from '@papayoo/server';
import {
  createCosts,
  documentFor,
  isPaged,
  operationsIn,
  PAGE,
  rootField,
  selectionsOf,
} from '@papayoo/server/simulation';
import { getNamedType, isCompositeType, parse } from 'graphql';
import type { Call } from './stage';

const schema = buildApiSchema();
const costOf = createCosts(schema);
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

export const smallest = ({ root, field, args, query }: Call): string => query ?? documentFor(root, field, args);

/** How many times a document's one root field fits in a request. 0 if it is too much even once. */
function roomFor({ root, args }: Call, query: string): number {
  const cost = costOf(operationsIn(schema, parse(query))(), args);
  const isFeed = root === 'subscription';
  const shares = [
    (isFeed ? REQUEST_LIMITS.subscriptionCost : REQUEST_LIMITS.cost) / cost,
    isFeed ? REQUEST_LIMITS.subscriptionBytes / JSON.stringify({ query, args }).length : Infinity,
    REQUEST_LIMITS.queryTokens / count(query, /\w+|\.{3}|[^\s,]/g),
    REQUEST_LIMITS.aliases / count(query, /(answer|_\w+):/g),
  ];
  return Math.floor(Math.min(...shares));
}

/** A query is asked again under aliases, as often as the limits allow. */
function repeated(query: string, copies: number): string {
  const [, head = '', asked = ''] = /^(.*?\{) answer: (.*)\}$/s.exec(query) ?? [];
  return `${head} answer: ${asked} ${Array.from({ length: copies - 1 }, (_, at) => `again${at}: ${asked}`).join(' ')} }`;
}

/** The call with every field that it can select, `depth` objects deep, and its pages as long as the limits then allow. */
export function widest(call: Call, depth: number): Call & { readonly query: string } {
  const { root, field, query } = call;
  const declared = rootField(root, field);
  const type = getNamedType(declared.type);
  if (query) return { ...call, query };
  const selection = (isCompositeType(type) && selectionsOf(type, depth).join(' ')) || '__typename';
  for (const first of [LIMITS.pageSize, 20, PAGE]) {
    const wide = { ...call, args: isPaged(declared) ? { ...call.args, first } : call.args };
    const text = documentFor(root, field, wide.args, selection.replaceAll(`(first: ${PAGE})`, `(first: ${first})`));
    const copies = roomFor(wide, text);
    if (copies > 0) return { ...wide, query: root === 'query' ? repeated(text, copies) : text };
  }
  return depth > 0 ? widest(call, depth - 1) : { ...call, query: smallest(call) };
}
