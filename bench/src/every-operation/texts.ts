import { isDeepStrictEqual } from 'node:util';
import type { Answer, Arguments } from '@papayoo/server/simulation';
import type { Call, Stage } from './stage';

/** What people write freely. A password or a code must stay what the crowd remembers. */
const FREE_TEXT = /^(name|text|reason|label|search|entropy|note|title|announcement)$/;
/** Longer than the limit of any text. */
const TOO_LONG = 60_000;

function stretched(args: Arguments, lengthOf: (field: string) => number): Arguments {
  const entries = Object.entries(args).map(([key, value]) => {
    if (key === 'input') return [key, stretched(value as Arguments, lengthOf)];
    return [key, FREE_TEXT.test(key) && typeof value === 'string' ? value.padEnd(lengthOf(key), ' été') : value];
  });
  return Object.fromEntries(entries) as Arguments;
}

/** Sends a call with each of its texts as long as it may be. The server's refusals say how long that is. */
export async function sendWithLongestTexts(stage: Stage, plain: Call, query: string): Promise<[Call, Answer]> {
  const lengths = new Map<unknown, number>();
  for (;;) {
    const call = { ...plain, args: stretched(plain.args, (field) => lengths.get(field) ?? TOO_LONG) };
    const answer = await stage.send(call, query);
    const { field, max } = answer.errors?.[0]?.extensions ?? {};
    if (!answer.errors || isDeepStrictEqual(call.args, plain.args)) return [call, answer];
    if (typeof max !== 'number' || lengths.has(field)) return [plain, await stage.send(plain, query)];
    lengths.set(field, max);
  }
}
