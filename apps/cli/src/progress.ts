/** A terminal's line is rewritten in place. A log gets a new line, and so gets fewer. */
const EVERY_MS = process.stderr.isTTY ? 100 : 2000;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Shows on standard error how far a long job has come. */
export function progress(doing: string, noun: string): (done: number, total: number) => void {
  let shownAt = -Infinity;
  return (done, total) => {
    const last = done >= total;
    if (!last && performance.now() - shownAt < EVERY_MS) return;
    shownAt = performance.now();
    const line = `${doing}: ${done.toLocaleString('en')} of ${counted(total, noun)}`;
    process.stderr.write(process.stderr.isTTY && !last ? `${line}\r` : `${line}\n`);
  };
}
