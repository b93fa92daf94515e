import type { Client, Guest, ServerProcess, Variables, Visitor } from '@papayoo/testing';

/** A query, who asked it, and what the release answered. Every later release must answer the same. */
export interface KeptAnswer {
  readonly token: string | null;
  readonly query: string;
  readonly answer: unknown;
}

/** What each part of a freeze works with. */
export interface Stage {
  readonly server: ServerProcess;
  readonly moderator: Guest;
  /** Has the query asked once everything is in place, and keeps the answer. */
  readonly keepAnswer: (who: Visitor, query: string) => void;
}

export const PASSWORD = 'frozen with the release';

/** The value of an operation's one root field. */
export async function ask<Value = { id: string }>(who: Client, text: string, variables?: Variables): Promise<Value> {
  return Object.values(await who.query<Record<string, Value>>(text, variables))[0] as Value;
}

export const mutate = (who: Client, mutation: string) => who.query(`mutation { ${mutation} { __typename } }`);

export async function register(server: ServerProcess, name: string, handle = name.toLowerCase()): Promise<Guest> {
  const member = await server.guest(name);
  await mutate(member, `register(handle: "${handle}", password: "${PASSWORD}")`);
  return member;
}

/** What a later test needs in order to act as someone. */
export const identity = ({ id, token }: Guest) => ({ id, token });

/** Asks until the answer is neither null nor false, for five minutes at most. */
export async function until<Value>(read: () => Promise<Value | null | false>): Promise<Value> {
  for (let tries = 0; tries < 1200; tries++) {
    const value = await read();
    if (value !== null && value !== false) return value;
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  throw new Error(`This never came true: ${read.toString()}`);
}
