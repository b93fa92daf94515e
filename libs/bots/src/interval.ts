export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Of the mean of two or more independent values. */
export function standardError(values: readonly number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}

const STUDENT_95 = [12.706, 4.303, 3.182, 2.776, 2.571];

/** Half the width of the mean's 95% interval, by Student's t. Null for a single value. */
export function interval95(values: readonly number[]): number | null {
  const freedom = values.length - 1;
  if (freedom < 1) return null;
  return (STUDENT_95[freedom - 1] ?? 1.96 + 2.372 / freedom + 3.3 / freedom ** 2) * standardError(values);
}

export const rounded = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;
