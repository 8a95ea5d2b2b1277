import { power } from '../core/exact-math';
import { fail, succeed, type Result } from '../core/result';

/**
 * Actions with their whole numbers taken out. Most are then one of a few patterns, and each number
 * is close to the last one of its name, so the lists are short and compress well.
 */
export interface PackedActions {
  /** The distinct actions, with every whole number made 0. */
  readonly patterns: readonly unknown[];
  /** The pattern of each action in turn. */
  readonly order: readonly number[];
  /** For each key, such as `row` or `at`, how much each of its numbers differs from the one before. */
  readonly steps: readonly (readonly [key: string, steps: readonly number[]])[];
}

/** Small enough that sums and differences are exact. */
const isPackable = (value: unknown): value is number =>
  Number.isInteger(value) && Math.abs(value as number) < power(2, 52);

/** The most JSON that a code may unpack to, since one long pattern could be used many times. */
export const mostCharacters = 1 << 22;

export function packActions(actions: readonly unknown[]): PackedActions {
  const patterns = new Map<string, number>();
  const series = new Map<string, { last: number; steps: number[] }>();
  const order = actions.map((action) => {
    const pattern = JSON.stringify(action, (key, value: unknown) => {
      if (!isPackable(value)) return value;
      const { last, steps } = series.get(key) ?? { last: 0, steps: [] };
      steps.push(value - last);
      series.set(key, { last: value, steps });
      return 0;
    });
    const index = patterns.get(pattern) ?? patterns.size;
    patterns.set(pattern, index);
    return index;
  });
  return {
    patterns: Array.from(patterns.keys(), (pattern): unknown => JSON.parse(pattern)),
    order,
    steps: Array.from(series, ([key, { steps }]) => [key, steps]),
  };
}

/** The characters of JSON that the actions unpack to, or `NaN` if one has no pattern. */
export function unpackedLength({ patterns, order }: PackedActions): number {
  const lengths = patterns.map((pattern) => JSON.stringify(pattern).length);
  return order.reduce((sum, index) => sum + lengths[index], 0);
}

export function unpackActions(packed: PackedActions): Result<unknown[]> {
  const { patterns, order, steps } = packed;
  if (!(unpackedLength(packed) <= mostCharacters)) {
    return fail('invalid-record', 'The share code holds actions that cannot be unpacked.');
  }
  const texts = patterns.map((pattern) => JSON.stringify(pattern));
  const series = new Map(steps.map(([key, list]) => [key, { last: 0, rest: list.values() }]));
  const restore = (key: string, value: unknown): unknown => {
    const numbers = series.get(key);
    if (value !== 0 || !numbers) return value;
    numbers.last += numbers.rest.next().value ?? NaN;
    return numbers.last;
  };
  return succeed(order.map((index): unknown => JSON.parse(texts[index], restore)));
}
