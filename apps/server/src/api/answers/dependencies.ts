import {
  type DocumentNode,
  type FieldNode,
  getArgumentValues,
  getNamedType,
  type GraphQLField,
  GraphQLID,
  type GraphQLNamedType,
  type GraphQLSchema,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { Extensions } from 'type-graphql';

// These go on an object type or on a field. An answer that selects it is then read again as they say.

/** On a wake-up of these topics whose key is an id that its root field was given or has answered. */
export const DependsOn = (...topics: string[]) => Extensions({ dependsOn: topics });

/** On every wake-up of these topics. It is for a list that gains members, and is read less eagerly. */
export const DependsOnAny = (...topics: string[]) => Extensions({ dependsOnAny: topics });

/** For what changes with no wake-up. */
export const ReadEvery = (ms: number) => Extensions({ readEveryMs: ms });

/** For what costs too much to be read unless someone asks. */
export const ReadOnce = () => Extensions({ readOnce: true });

interface Declared {
  readonly dependsOn?: readonly string[];
  readonly dependsOnAny?: readonly string[];
  readonly readEveryMs?: number;
  readonly readOnce?: boolean;
}

/** One root field of a query, and all that it declares and selects. */
export interface Part {
  /** Its name in the answer. */
  readonly key: string;
  readonly topics: readonly string[];
  readonly anyTopics: readonly string[];
  readonly everyMs: number;
  readonly once: boolean;
  /** Its arguments of type ID. */
  readonly givenIds: readonly unknown[];
  /** The names under which its answer holds ids and nothing else. A text that someone typed is never taken for an id. */
  readonly idKeys: ReadonlySet<string>;
}

interface Selected {
  readonly key: string;
  readonly node: FieldNode;
  readonly field: GraphQLField<unknown, unknown>;
}

export function partsOf(schema: GraphQLSchema, document: DocumentNode, variables: Record<string, unknown>): Part[] {
  const fragments = document.definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  const operation = document.definitions.find((each) => each.kind === Kind.OPERATION_DEFINITION);

  function fieldsIn(type: GraphQLNamedType | null | undefined, set: SelectionSetNode | undefined): Selected[] {
    return (set?.selections ?? []).flatMap((node) => {
      if (node.kind === Kind.FIELD) {
        const field = type && 'getFields' in type ? type.getFields()[node.name.value] : undefined;
        return field && 'args' in field ? { key: (node.alias ?? node.name).value, node, field } : [];
      }
      const part =
        node.kind === Kind.INLINE_FRAGMENT ? node : fragments.find(({ name }) => name.value === node.name.value);
      return fieldsIn(part?.typeCondition ? schema.getType(part.typeCondition.name.value) : type, part?.selectionSet);
    });
  }
  const withAllBelow = (each: Selected): Selected[] => [
    each,
    ...fieldsIn(getNamedType(each.field.type), each.node.selectionSet).flatMap(withAllBelow),
  ];

  const roots = fieldsIn(schema.getQueryType(), operation?.selectionSet);
  return [...new Map(roots.map((root) => [root.key, root])).values()].map(({ key, node, field }) => {
    const all = roots.filter((root) => root.key === key).flatMap(withAllBelow);
    const declared = all.flatMap((each): Declared[] => [
      each.field.extensions,
      getNamedType(each.field.type).extensions,
    ]);
    const given = getArgumentValues(field, node, variables);
    const others = new Set(all.flatMap((each) => (getNamedType(each.field.type) === GraphQLID ? [] : each.key)));
    return {
      key,
      topics: [...new Set(declared.flatMap(({ dependsOn = [] }) => dependsOn))],
      anyTopics: [...new Set(declared.flatMap(({ dependsOnAny = [] }) => dependsOnAny))],
      everyMs: Math.min(...declared.map(({ readEveryMs = Infinity }) => readEveryMs)),
      once: declared.some(({ readOnce }) => readOnce),
      givenIds: field.args.flatMap(({ name, type }) => (getNamedType(type) === GraphQLID ? given[name] : [])),
      idKeys: new Set(all.map((each) => each.key).filter((name) => !others.has(name))),
    };
  });
}
