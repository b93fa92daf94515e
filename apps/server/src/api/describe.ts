import 'reflect-metadata';
import { Arg, type ArgOptions, Field, type FieldOptions, registerEnumType } from 'type-graphql';

type TypeThunk = NonNullable<Parameters<typeof Field>[0]>;

// type-graphql's decorators, in forms that cannot be written without a type and a description.

export const Always = (type: TypeThunk, description: string, options: FieldOptions = {}) =>
  Field(type, { description, ...options });

export const Maybe = (type: TypeThunk, description: string, options: FieldOptions = {}) =>
  Field(type, { description, nullable: true, ...options });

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
