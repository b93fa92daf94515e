import type { Caller } from '@papayoo/accounts';
import { cleanLine, cleanText } from '@papayoo/guard';
import type { AdminLog } from './admin-log';
import type { SiteBase } from './base';

const line = (text: string, field: string) => cleanLine('siteLine', text, field);
const lines = (text: string, field: string) => cleanText('siteLine', text, field);

const CLEANERS = {
  name: (text: string, field: string) => cleanLine('title', text, field),
  contact: line,
  announcement: lines,
  houseRules: (text: string, field: string) => cleanText('sitePage', text, field),
  publisher: line,
  publisherAddress: lines,
  registration: line,
  director: line,
  hostedBy: lines,
};

type TextName = keyof typeof CLEANERS;
const TEXT_NAMES = Object.keys(CLEANERS) as TextName[];

export type Texts = Readonly<Record<TextName, string | null>>;
/** A field that is left out stays as it is. Null or a blank clears it. */
export type TextChanges = Partial<Texts>;

/** What the admins have written about the site. */
export function createTexts({ database: { prisma } }: SiteBase, log: AdminLog) {
  async function texts(): Promise<Texts> {
    const rows = await prisma.siteText.findMany();
    const entries = TEXT_NAMES.map((name) => [name, rows.find((row) => row.name === name)?.text ?? null]);
    return Object.fromEntries(entries) as Texts;
  }

  return {
    texts,

    async changeTexts(admin: Caller, changes: TextChanges): Promise<Texts> {
      const cleaned = TEXT_NAMES.filter((name) => changes[name] !== undefined).map((name) => {
        const typed = changes[name]?.trim();
        return { name, text: typed ? CLEANERS[name](typed, name) : null };
      });
      const before = await texts();
      const changed = cleaned.filter(({ name, text }) => text !== before[name]);
      if (changed.length === 0) return before;
      await log.commit(async (tx) => {
        await log.record(tx, admin.id, 'TEXTS_CHANGED', changed.map(({ name }) => name).join());
        for (const { name, text } of changed) {
          if (text === null) await tx.siteText.deleteMany({ where: { name } });
          else await tx.siteText.upsert({ where: { name }, create: { name, text }, update: { text } });
        }
      });
      return texts();
    },
  };
}
