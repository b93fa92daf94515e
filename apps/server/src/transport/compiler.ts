import { types as nodeTypes } from 'node:util';
import {
  getNamedType,
  type GraphQLSchema,
  isAbstractType,
  Kind,
  OperationTypeNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Operation } from './operation';

/** Compiling takes as long as tens of runs, so it is for operations that keep coming back. */
export const RUNS_BEFORE_COMPILING = 16;
const MOST_FIELDS = 400;
/** After compiling, rest for this many times as long, so that a flood of new documents cannot keep the server at it. */
const REST = 10;

/** False for what graphql-jit runs differently from graphql-js, or would turn into too much code. */
export function isCompilable(schema: GraphQLSchema, { document, definition }: Operation): boolean {
  // It goes on to a second mutation after the first has failed.
  const [first, second] = definition.selectionSet.selections;
  if (definition.operation === OperationTypeNode.MUTATION && (second ?? first?.kind !== Kind.FIELD)) return false;

  const types = new TypeInfo(schema);
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  let fields = 0;
  let objections = 0;
  const visitor = visitWithTypeInfo(types, {
    Directive: () => void objections++,
    // Names become keys of plain objects.
    Name: ({ value }) => void (value in Object.prototype && objections++),
    ListValue: () => void objections++,
    FragmentSpread({ name }) {
      const fragment = fragments.find((candidate) => candidate.name.value === name.value);
      if (fragment) visit(fragment, visitor);
    },
    Field({ name }) {
      const type = getNamedType(types.getType());
      if (isAbstractType(type) && nodeTypes.isAsyncFunction(type.resolveType)) objections++;
      if (name.value === '__schema' || name.value === '__type') objections++;
      fields++;
    },
  });
  visit(definition, visitor);
  return objections === 0 && fields <= MOST_FIELDS;
}

/** Counts one run of an operation, and gives its compiled form once it has one. */
export function createCompiler(schema: GraphQLSchema): (operation: Operation) => CompiledQuery | null {
  const compiled = new LRUCache<Operation, CompiledQuery>({ max: 64 });
  let restUntil = 0;

  return (operation) => {
    const known = compiled.get(operation);
    if (known) return known;
    if (++operation.runs < RUNS_BEFORE_COMPILING) return null;
    const start = performance.now();
    if (start < restUntil) return null;

    const query = isCompilable(schema, operation) ? compileQuery(schema, operation.document) : null;
    restUntil = start + (performance.now() - start) * REST;
    if (!query || !isCompiledQuery(query)) {
      operation.runs = -Infinity;
      return null;
    }
    operation.runs = 0;
    compiled.set(operation, query);
    return query;
  };
}
