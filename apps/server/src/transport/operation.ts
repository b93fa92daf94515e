import {
  type DocumentNode,
  type GraphQLSchema,
  isNonNullType,
  Kind,
  type OperationDefinitionNode,
  separateOperations,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { badRequest } from './errors';

/** One operation of a valid document, and what is learnt about it as it is used. */
export interface Operation {
  /** With the fragments that it uses, and no other operation. */
  readonly document: DocumentNode;
  readonly definition: OperationDefinitionNode;
  /** The variables that stand where null is not allowed. A default lets a nullable one stand there. */
  readonly neverNull: readonly string[];
  /** The variables that stand for a field of an input object. */
  readonly insideObjects: readonly string[];
  /** The variables that its cost depends on. */
  readonly costVariables: readonly string[];
  /** The cost for the latest values of those. */
  lastCost: { readonly key: string; readonly cost: number } | null;
  runs: number;
}

function describe(schema: GraphQLSchema, document: DocumentNode): Operation[] {
  const types = new TypeInfo(schema);
  const neverNull = new Set<string>();
  const insideObjects = new Set<string>();
  const costVariables = new Set<string>();
  visit(
    document,
    visitWithTypeInfo(types, {
      VariableDefinition: () => false,
      Variable({ name }) {
        if (types.getParentInputType()) insideObjects.add(name.value);
        if (isNonNullType(types.getInputType())) neverNull.add(name.value);
        if (types.getDirective() ?? types.getArgument()?.name === 'first') costVariables.add(name.value);
      },
    }),
  );
  const facts = {
    document,
    neverNull: [...neverNull],
    insideObjects: [...insideObjects],
    costVariables: [...costVariables],
    lastCost: null,
    runs: 0,
  };
  return document.definitions
    .filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)
    .map((definition) => ({ ...facts, definition }));
}

export const describeOperations = (schema: GraphQLSchema, document: DocumentNode): Operation[] =>
  Object.values(separateOperations(document)).flatMap((alone) => describe(schema, alone));

export function chooseOperation(operations: readonly Operation[], name: string | null | undefined): Operation {
  const chosen = name ? operations.filter(({ definition }) => definition.name?.value === name) : operations;
  if (chosen[0] && chosen.length === 1) return chosen[0];
  const message = name
    ? 'No operation has that operationName.'
    : 'The query has several operations. Send operationName.';
  throw badRequest('OPERATION_RESOLUTION_FAILURE', message);
}
