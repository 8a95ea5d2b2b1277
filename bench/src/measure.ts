/** How long `work` takes, in milliseconds. */
export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The value that the given share of the samples do not exceed. */
export function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * (samples.length - 1))];
}

/** A figure to three significant digits. */
export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** The mean of some values, with its standard error. */
export function meanAndError(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return `${mean.toFixed(2)} ± ${(Math.sqrt(squares) / values.length).toFixed(2)}`;
}

/** The median, 99th percentile and worst of some times in milliseconds. */
export function spread(times: readonly number[]): string {
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => rounded(quantile(times, share)));
  return `median ${median} ms, p99 ${p99}, worst ${worst} (n = ${times.length})`;
}

/** Prints one line of a benchmark's results. */
export function report(measure: string, figure: string): void {
  console.log(`  ${measure.padEnd(48)} ${figure}`);
}

/** Whether to take a measure. `ONLY=expert` keeps to those whose names begin with "expert". */
export function wanted(measure: string): boolean {
  return measure.startsWith(process.env.ONLY ?? '');
}

/** How much processor time `work` takes, in milliseconds. */
export function cpuTime(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
