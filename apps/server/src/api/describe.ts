import 'reflect-metadata';
import { Arg, type ArgOptions, Field, type FieldOptions, registerEnumType } from 'type-graphql';

type TypeThunk = NonNullable<Parameters<typeof Field>[0]>;

/**
 * type-graphql copies a root's properties onto an instance before it calls a field's method, so a property of the same
 * name would be answered in its place. A setter that keeps nothing prevents that.
 */
function field(type: TypeThunk, options: FieldOptions): ReturnType<typeof Field> {
  return <Method>(prototype: object, name: string | symbol, descriptor?: TypedPropertyDescriptor<Method>) => {
    const describe = Field(type, options);
    if (descriptor) describe(prototype, name, descriptor);
    else describe(prototype, name);
    const method = descriptor?.value;
    return method === undefined ? undefined : { get: () => method, set: () => undefined };
  };
}

// type-graphql's decorators, in forms that cannot be written without a type and a description.

export const Always = (type: TypeThunk, description: string, options: FieldOptions = {}) =>
  field(type, { description, ...options });

export const Maybe = (type: TypeThunk, description: string, options: FieldOptions = {}) =>
  field(type, { description, nullable: true, ...options });

export const Given = (name: string, type: TypeThunk, description: string, options: ArgOptions = {}) =>
  Arg(name, type, { description, ...options });

/** The resolver gets undefined when the argument is left out, and null when it is sent as null. */
export const Optional = (name: string, type: TypeThunk, description: string) =>
  Arg(name, type, { description, nullable: true });

/** Registers an enum from its values' descriptions. Name `Value` to have the compiler check that none is missing. */
export function describeEnum<Value extends string>(name: string, description: string, values: Record<Value, string>) {
  const entries = Object.entries<string>(values);
  const members = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(entries.map(([value, text]) => [value, { description: text }]));
  registerEnumType(members, { name, description, valuesConfig });
  return members;
}
