import type { Caller } from '@papayoo/accounts';
import { LIMITS } from '@papayoo/guard';
import type { Moderation } from '@papayoo/moderation';

/** Every case that the caller is a party to, with just what its page shows them. */
export async function casesAsAParty({ cases, wordsOf }: Moderation, caller: Caller): Promise<object[]> {
  const exported = [];
  let after: string | null = null;
  do {
    const page = await cases.mine(caller, { first: LIMITS.pageSize, after });
    for (const { id, status, entries } of page.nodes) {
      const told = entries.map(async (entry) => {
        const { kind, at, complaint, ruling, outcome } = entry;
        return { kind, at, reason: complaint?.reason, measures: ruling?.measures, outcome, text: await wordsOf(entry) };
      });
      exported.push({ id, status, entries: await Promise.all(told) });
    }
    after = page.next;
  } while (after !== null);
  return exported;
}
