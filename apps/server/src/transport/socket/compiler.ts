import { types as nodeTypes } from 'node:util';
import {
  getNamedType,
  type DocumentNode,
  GraphQLScalarType,
  GraphQLSchema,
  parseType,
  isAbstractType,
  Kind,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Operation } from '../operations/operation';

/** Compiling takes as long as tens of runs, so it is for subscriptions that keep sending. */
export const RUNS_BEFORE_COMPILING = 16;
const MOST_FIELDS = 400;
/** After compiling, rest for this many times as long, so that a flood of new documents cannot keep the server at it. */
const REST = 10;

/** False for what graphql-jit runs differently from graphql-js, or would turn into too much code. */
export function isCompilable(schema: GraphQLSchema, { document, definition }: Operation): boolean {
  const types = new TypeInfo(schema);
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  let fields = 0;
  let objections = 0;
  const object = () => {
    objections++;
  };
  const visitor = visitWithTypeInfo(types, {
    Directive: object,
    // Names become keys of plain objects.
    Name({ value }) {
      if (value in Object.prototype) object();
    },
    ListValue: object,
    // Inside an input object, it turns an absent variable into null.
    ObjectValue: object,
    FragmentSpread({ name }) {
      const fragment = fragments.find((candidate) => candidate.name.value === name.value);
      if (fragment) visit(fragment, visitor);
    },
    Field({ name }) {
      const type = getNamedType(types.getType());
      if (isAbstractType(type) && nodeTypes.isAsyncFunction(type.resolveType)) object();
      if (name.value === '__schema' || name.value === '__type') object();
      fields++;
    },
  });
  visit(definition, visitor);
  return objections === 0 && fields <= MOST_FIELDS;
}

/** graphql-jit reads variables by rules of its own, which lose defaults. Given this type, it takes them as they are. */
const AS_GIVEN = new GraphQLScalarType({ name: 'AsGiven' });

const withVariablesAsGiven = (document: DocumentNode): DocumentNode =>
  visit(document, {
    VariableDefinition: (node) => ({ ...node, type: parseType(AS_GIVEN.name), defaultValue: undefined }),
  });

/**
 * Counts one event of a subscription, and gives its compiled form once it has one. That form takes variables which
 * graphql-js has coerced. Queries and mutations gain too little to be compiled.
 */
export function createCompiler(
  schema: GraphQLSchema,
  runsBefore = RUNS_BEFORE_COMPILING,
): (operation: Operation) => CompiledQuery | null {
  const config = schema.toConfig();
  const widened = new GraphQLSchema({ ...config, types: [...config.types, AS_GIVEN] });
  const compiled = new LRUCache<Operation, CompiledQuery>({ max: 64 });
  let restUntil = 0;

  return (operation) => {
    const known = compiled.get(operation);
    if (known) return known;
    if (++operation.runs < runsBefore) return null;
    const start = performance.now();
    if (start < restUntil && runsBefore > 0) return null;

    const query = isCompilable(schema, operation)
      ? compileQuery(widened, withVariablesAsGiven(operation.document))
      : null;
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
