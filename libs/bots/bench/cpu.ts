/** What a call returns, and the processor time that it took in ms. Other work on the machine does not count. */
export function timed<T>(call: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = call();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}
