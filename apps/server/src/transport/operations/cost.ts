import { LIMITS } from '@papayoo/guard';
import {
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLSchema,
  isCompositeType,
  isIntrospectionType,
  isListType,
  isObjectType,
} from 'graphql';
import { type ComplexityEstimator, getComplexity } from 'graphql-query-complexity';
import type { Operation } from './operation';
import type { Variables } from './variables';

/** Above this, an operation waits in a queue and counts against a rate of its own. */
export const COSTLY = 20_000;

/** A mutation that costs no more is a command: it never waits behind reads. */
export const COMMAND_COST = 5000;

/** What it takes to make one object of a type, besides its fields. A state may need a fold of the log. */
const OBJECT_COSTS: Readonly<Record<string, number>> = { GameState: 150, GameEvent: 10 };

/** What these cost on a listed game, whose log they read. Any other field costs its `complexity`, or 1. */
export const FIELD_COSTS: Readonly<Record<string, number>> = {
  'Game.state': 200,
  'Game.events': 1000,
  'Game.company': 200,
};

export function declaredCostOf(
  type: { readonly name: string },
  field: { readonly name: string; readonly extensions: Readonly<Record<string, unknown>> },
): number {
  const declared = field.extensions['complexity'] ?? FIELD_COSTS[`${type.name}.${field.name}`];
  return typeof declared === 'number' ? declared : 1;
}

/** A list with no `first` mostly has an item for each seat. */
const UNPAGED_LENGTH = 8;

const isList = (field: GraphQLField<unknown, unknown>) => isListType(getNullableType(field.type));

/** The types that wrap one page of a list. The field that returns one has the `first`, and does the multiplying. */
function pageTypes(schema: GraphQLSchema): Set<string> {
  const fields = Object.values(schema.getTypeMap()).flatMap((type) =>
    isObjectType(type) ? Object.values(type.getFields()) : [],
  );
  const paged = fields.filter((field) => !isList(field) && field.args.some(({ name }) => name === 'first'));
  return new Set(paged.map((field) => getNamedType(field.type).name));
}

function createEstimator(schema: GraphQLSchema): ComplexityEstimator {
  const pages = pageTypes(schema);
  const typeCount = Object.keys(schema.getTypeMap()).length;

  const lengthOf = ({ type, field, args }: Parameters<ComplexityEstimator>[0]): number => {
    // A `first` out of range is left for its resolver, whose refusal says more.
    if (field.args.some(({ name }) => name === 'first')) {
      return Math.min(Math.max(Number(args['first'] ?? LIMITS.pageSize), 1), LIMITS.eventsPage);
    }
    if (!isList(field) || !isCompositeType(getNamedType(field.type)) || pages.has(type.name)) return 1;
    if (!isIntrospectionType(type)) return UNPAGED_LENGTH;
    return field.name === 'types' ? typeCount : field.name === 'args' ? 1 : UNPAGED_LENGTH;
  };

  return (step) => {
    const each = (OBJECT_COSTS[getNamedType(step.field.type).name] ?? 0) + step.childComplexity;
    return declaredCostOf(step.type, step.field) + lengthOf(step) * each;
  };
}

/** About how many fields an operation's result can hold. `variables` are as sent, and already checked. */
export function createCosts(schema: GraphQLSchema): (operation: Operation, variables: Variables) => number {
  const estimators = [createEstimator(schema)];
  return (operation, variables) => {
    const key = operation.costVariables.map((name) => String(variables[name])).join();
    if (operation.lastCost?.key !== key) {
      operation.lastCost = { key, cost: getComplexity({ schema, query: operation.document, variables, estimators }) };
    }
    return operation.lastCost.cost;
  };
}
