import { type Kept, type KeptReceipt, parseJson } from '@papayoo/proof';
import { z } from 'zod';
import { readText } from './input';

const MAX_BYTES = 16_000_000;

const text = z.string().nullish();
const receipt = z
  .object({ gameId: text, seq: z.number().nullish(), hash: text, statement: text, signature: text, keyId: text })
  .refine(({ statement, hash }) => statement ?? hash);

/** A receipt, a list of them, a GraphQL response that holds some, or all that the web app kept of a game. */
const saved = z.union([
  z.object({
    commitment: text,
    entropy: z.union([z.array(z.string()), text.transform((one) => (one ? [one] : []))]).optional(),
    receipts: z.array(receipt),
  }),
  receipt.transform((one) => ({ receipts: [one] })),
  z.array(receipt).transform((receipts) => ({ receipts })),
  z.object({ data: z.record(z.string(), receipt) }).transform(({ data }) => ({ receipts: Object.values(data) })),
]);

/** `source` is a file's path, or JSON itself. */
export async function readKept(source: string): Promise<Kept & { receipts: readonly KeptReceipt[] }> {
  const inline = /^\s*[[{]/.test(source);
  const parsed = saved.safeParse(parseJson(inline ? source : await readText(source, MAX_BYTES)));
  if (parsed.success) return parsed.data;
  throw new Error(
    `${inline ? 'The text given to --receipt' : source} is not a receipt. ` +
      'Give the JSON of one, or of a list, with the fields seq, hash, statement, signature and keyId.',
  );
}
