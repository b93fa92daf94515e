import {
  assertEnumType,
  getNamedType,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  isInputObjectType,
  isInterfaceType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
  OperationTypeNode,
} from 'graphql';
import { buildApiSchema } from '../api/schema';
import type { Arguments } from './part';

export type Root = `${OperationTypeNode}`;
type Field = GraphQLField<unknown, unknown>;

const ROOTS = {
  query: OperationTypeNode.QUERY,
  mutation: OperationTypeNode.MUTATION,
  subscription: OperationTypeNode.SUBSCRIPTION,
};

/** Each of these counts against a rate for every game that it is asked of, so a list leaves them out. */
const COSTLY = ['record', 'evidence', 'proof'];

export const rootFields = (root: Root): Field[] =>
  Object.values(buildApiSchema().getRootType(ROOTS[root])?.getFields() ?? {});

export function rootField(root: Root, name: string): Field {
  const field = rootFields(root).find((each) => each.name === name);
  if (!field) throw new Error(`The schema has no ${root} ${name}`);
  return field;
}

export const isPublished = (list: 'ErrorCode' | 'RefusalReason', value: unknown): boolean =>
  assertEnumType(buildApiSchema().getType(list)).getValue(String(value)) !== undefined;

/** Whether a root field takes an argument of this name, or an input with a field of this name. */
export function takes(root: Root, name: string, field: unknown): boolean {
  const holds = (input: GraphQLArgument | GraphQLInputField): boolean => {
    const type = getNamedType(input.type);
    const isIt = input.name === field || `$${input.name}` === field;
    return isIt || (isInputObjectType(type) && Object.values(type.getFields()).some(holds));
  };
  return rootField(root, name).args.some(holds);
}

/** Short pages keep a deep selection within the limit on a query's cost. */
export const PAGE = 4;
export const isPaged = ({ args }: Field): boolean => args.some(({ name }) => name === 'first');

export const needsArguments = ({ args }: Field): boolean => args.some(isRequiredArgument);

/** What each kind adds to an interface. Fields of one name differ in type from kind to kind, so each gets an alias. */
function kindsOf(type: GraphQLInterfaceType, depth: number): string[] {
  return buildApiSchema()
    .getPossibleTypes(type)
    .map((kind) => {
      const own = selectionsOf(kind, depth, false).flatMap((selection) => {
        const [name = ''] = selection.split(' ');
        return name in type.getFields() ? [] : [`${kind.name}_${name}: ${selection}`];
      });
      return `... on ${kind.name} { seq ${own.join(' ')} }`;
    });
}

/** One selection for each field of a type, `depth` objects deep. It is read from the schema, so new fields are in it. */
export function selectionsOf(type: GraphQLNamedType, depth: number, isTop = true): string[] {
  if (isInterfaceType(type)) return kindsOf(type, depth);
  if (!isObjectType(type)) return [];
  return Object.values(type.getFields()).flatMap((field) => {
    const inner = getNamedType(field.type);
    if (needsArguments(field) || (!isTop && COSTLY.includes(field.name))) return [];
    if (isLeafType(inner)) return [field.name];
    const below = depth === 0 ? [] : selectionsOf(inner, depth - 1, false);
    return below.length === 0
      ? []
      : [`${field.name} ${isPaged(field) && field.name !== 'events' ? `(first: ${PAGE})` : ''} { ${below.join(' ')} }`];
  });
}

/** A document for one root field, whose answer comes back as `answer`. */
export function documentFor(root: Root, name: string, args: Arguments, selection = '__typename'): string {
  const field = rootField(root, name);
  const given = Object.keys(args).map((key) => {
    const argument = field.args.find((each) => each.name === key);
    if (!argument) throw new Error(`${name} has no argument ${key}`);
    return { key, type: String(argument.type), isOptional: !isRequiredArgument(argument) };
  });
  const list = (items: string[]) => (items.length === 0 ? '' : `(${items.join(', ')})`);
  const variables = given.map(({ key, type, isOptional }) => `$${key}: ${isOptional ? type.replace(/!$/, '') : type}`);
  const selected = isLeafType(getNamedType(field.type)) ? '' : `{ ${selection} }`;
  return `${root} ${list(variables)} { answer: ${name}${list(given.map(({ key }) => `${key}: $${key}`))} ${selected} }`;
}

/** The same arguments with a command id, where the mutation takes one, at the top or in its `input`. Null otherwise. */
export function withCommandId(name: string, args: Arguments, commandId: string): Arguments | null {
  const { args: declared } = rootField('mutation', name);
  if (declared.some((each) => each.name === 'commandId')) return { ...args, commandId };
  const input = getNamedType(declared.find((each) => each.name === 'input')?.type);
  const takesOne = isInputObjectType(input) && 'commandId' in input.getFields();
  return takesOne ? { ...args, input: { ...(args['input'] as Arguments), commandId } } : null;
}
