/**
 * A learned judgement of a move. Each feature of the move is a small whole number. A table has a cell for every
 * combination of a few features, and the move's score is the sum of one cell from each table (an n-tuple network).
 */
export interface Tables {
  readonly count: number;
  /** Every table's cells, end to end. */
  readonly cells: Float32Array;
  /** For each table: where it starts, then up to `WIDTH` times a stride with its feature's index in the low five bits. */
  readonly layout: Int32Array;
}

const WIDTH = 5;
const ROW = 1 + WIDTH;

/** `sizes` says how many values each feature takes, in the order in which the features are written. */
export function tablesOf<Feature extends string>(
  sizes: Readonly<Record<Feature, number>>,
  combinations: readonly (readonly NoInfer<Feature>[])[],
  learned: readonly number[],
): Tables {
  const names = Object.keys(sizes);
  const layout = new Int32Array(combinations.length * ROW);
  let start = 0;
  combinations.forEach((features, table) => {
    layout[table * ROW] = start;
    let stride = 1;
    features.forEach((feature, place) => {
      layout[table * ROW + 1 + place] = (stride << 5) | names.indexOf(feature);
      stride *= sizes[feature];
    });
    start += stride;
  });
  const cells = new Float32Array(start);
  if (learned.length === start) cells.set(learned);
  return { count: combinations.length, cells, layout };
}

/** A table with fewer features has terms of 0, which add nothing. Written out, because a loop here costs a tenth of a search. */
export function cellOf({ layout }: Tables, table: number, features: Int32Array): number {
  const at = table * ROW;
  const a = layout[at + 1] ?? 0;
  const b = layout[at + 2] ?? 0;
  const c = layout[at + 3] ?? 0;
  const d = layout[at + 4] ?? 0;
  const e = layout[at + 5] ?? 0;
  return (
    ((layout[at] ?? 0) +
      Math.imul(features[a & 31] ?? 0, a >> 5) +
      Math.imul(features[b & 31] ?? 0, b >> 5) +
      Math.imul(features[c & 31] ?? 0, c >> 5) +
      Math.imul(features[d & 31] ?? 0, d >> 5) +
      Math.imul(features[e & 31] ?? 0, e >> 5)) |
    0
  );
}

export function scoreOf(tables: Tables, features: Int32Array): number {
  const { cells, count } = tables;
  let score = 0;
  for (let table = 0; table < count; table++) score += cells[cellOf(tables, table, features)] ?? 0;
  return score;
}
