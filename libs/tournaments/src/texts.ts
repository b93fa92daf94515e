import type { Transaction } from '@papayoo/accounts';

/** The words that go with a tournament's stream. They are kept apart from it, so that they can be erased. */
export interface TextPlace {
  readonly tournamentId: string;
  readonly kind: 'TITLE' | 'ENTRANT' | 'PENALTY';
  /** 0 for the title. */
  readonly number: number;
}

export type Texts = (kind: TextPlace['kind'], number?: number) => string | undefined;

export async function readTexts(db: Transaction, tournamentId: string): Promise<Texts> {
  const rows = await db.tournamentText.findMany({ where: { tournamentId } });
  const texts = new Map(rows.map(({ kind, number, text }) => [`${kind} ${number}`, text]));
  return (kind, number = 0) => texts.get(`${kind} ${number}`);
}

export const writeText = (tx: Transaction, place: TextPlace, authorId: string, text: string): Promise<unknown> =>
  tx.tournamentText.upsert({
    where: { tournamentId_kind_number: place },
    create: { ...place, authorId, text },
    update: { authorId, text, copiedFrom: null },
  });
