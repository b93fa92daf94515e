import { badInput, isStorable, overLimit, REQUEST_LIMITS } from '@papayoo/guard';
import { getVariableValues, type GraphQLError, type GraphQLSchema, Kind } from 'graphql';
import { BadRequest, withCode } from './errors';
import type { Operation } from './operation';

export type Variables = Readonly<Record<string, unknown>>;

export const unstorableText = () =>
  badInput(null, 'The request holds a NUL or a lone surrogate. Send well-formed text.');

/** Walks without recursion, since JSON can nest deeper than the stack. */
function checkValues(variables: Variables): void {
  const values = Object.values(variables);
  for (const value of values) {
    if (typeof value === 'string' && !isStorable(value)) throw unstorableText();
    const inner: unknown[] = typeof value === 'object' && value !== null ? Object.values(value) : [];
    if (values.length + inner.length > REQUEST_LIMITS.variableValues) throw overLimit('variableValues');
    values.push(...inner);
  }
}

function variableOf({ nodes }: GraphQLError): string | null {
  const [node] = nodes ?? [];
  return node?.kind === Kind.VARIABLE_DEFINITION ? `$${node.variable.name.value}` : null;
}

/** Refuses whatever would fail when the operation reads its variables, and returns them as it will read them. */
export function checkVariables(schema: GraphQLSchema, operation: Operation, variables: Variables): Variables {
  checkValues(variables);
  const definitions = operation.definition.variableDefinitions ?? [];
  const { coerced, errors } = getVariableValues(schema, definitions, variables, { maxErrors: 10 });
  if (errors) throw new BadRequest(errors.map((error) => withCode(error, 'BAD_USER_INPUT', variableOf(error))));
  for (const name of operation.neverNull) {
    if (coerced[name] === null) throw badInput(`$${name}`, `$${name} cannot be null. Leave it out.`);
  }
  return coerced;
}
