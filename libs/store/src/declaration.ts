/** A log is append-only. A read model can be remade from the logs. A side table holds what is secret or erasable. */
export type TableKind = 'LOG' | 'READ_MODEL' | 'SIDE';

export interface HoldingWords {
  readonly title: string;
  readonly what: string;
  readonly seenBy: string;
  readonly kept: string;
}

/** One kind of thing that is held about people, as the privacy page says it. Several tables may share one. */
export type Holding = Readonly<Record<'en' | 'fr', HoldingWords>>;

/** What a person's export takes from a table. Columns are listed, so that a new one stays out until somebody lists it. */
export interface Exported {
  /** An SQL condition for the person's rows, with their id as `$1`. */
  readonly where: string;
  readonly columns?: string;
  /** These could show a card or a confidence, so an admin who exports on the person's behalf does not get them. */
  readonly privateColumns?: string;
}

export interface TableDeclaration {
  readonly kind: TableKind;
  /** Null if the table says nothing about anyone. */
  readonly holding: Holding | null;
  readonly exported: Exported | null;
}

export type TableDeclarations = Readonly<Record<string, TableDeclaration>>;

export const impersonal = (kind: TableKind): TableDeclaration => ({ kind, holding: null, exported: null });

/** `exported` is null only for a table whose facts the export gives in another form. A comment then says which. */
export const personal = (kind: TableKind, holding: Holding, exported: Exported | null): TableDeclaration => ({
  kind,
  holding,
  exported,
});

/** The rows in which one of these columns holds the person's id. */
export const rowsOf = (...columns: string[]): string => `$1 IN (${columns.join(', ')})`;
