import {
  type DocumentNode,
  getNamedType,
  getOperationAST,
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
  readonly id: number;
  /** With the fragments that it uses, and no other operation. */
  readonly document: DocumentNode;
  readonly definition: OperationDefinitionNode;
  /** The variables that stand where null is not allowed. A default lets a nullable one stand there. */
  readonly neverNull: readonly string[];
  /** The variables that shape its result, beyond choosing what its root fields return. */
  readonly shapeVariables: readonly string[];
  /** The variables that its cost depends on. */
  readonly costVariables: readonly string[];
  /** One command at a table, such as a card. Those are the mutations that answer with a `Receipt`. */
  readonly isMove: boolean;
  /** The cost for the latest values of those. */
  lastCost: { readonly key: string; readonly cost: number } | null;
  runs: number;
}

let described = 0;

function describe(schema: GraphQLSchema, whole: DocumentNode, definition: OperationDefinitionNode): Operation {
  const definitions = whole.definitions.filter(
    (other) => other === definition || other.kind === Kind.FRAGMENT_DEFINITION,
  );
  const document = separateOperations({ ...whole, definitions })[definition.name?.value ?? ''] ?? whole;
  const types = new TypeInfo(schema);
  const root = schema.getRootType(definition.operation);
  const neverNull = new Set<string>();
  const shapeVariables = new Set<string>();
  const costVariables = new Set<string>();
  visit(
    document,
    visitWithTypeInfo(types, {
      VariableDefinition: () => false,
      Variable({ name }) {
        if (isNonNullType(types.getInputType())) neverNull.add(name.value);
        if (types.getDirective() ?? types.getParentType() !== root) shapeVariables.add(name.value);
        if (types.getDirective() ?? types.getArgument()?.name === 'first') costVariables.add(name.value);
      },
    }),
  );
  const [first, ...others] = definition.selectionSet.selections;
  const field = first?.kind === Kind.FIELD ? root?.getFields()[first.name.value] : undefined;
  return {
    id: ++described,
    document,
    definition,
    neverNull: [...neverNull],
    shapeVariables: [...shapeVariables],
    costVariables: [...costVariables],
    isMove: others.length === 0 && getNamedType(field?.type)?.name === 'Receipt',
    lastCost: null,
    runs: 0,
  };
}

/** Gives the operation that a request names. Each is studied only once it is asked for. */
export function operationsIn(schema: GraphQLSchema, document: DocumentNode): (name?: string | null) => Operation {
  const known = new Map<OperationDefinitionNode, Operation>();
  return (name) => {
    const definition = getOperationAST(document, name || null);
    if (!definition) {
      const message = name
        ? 'No operation has that operationName.'
        : 'The query has several operations. Send operationName.';
      throw badRequest('OPERATION_RESOLUTION_FAILURE', message);
    }
    const operation = known.get(definition) ?? describe(schema, document, definition);
    known.set(definition, operation);
    return operation;
  };
}
