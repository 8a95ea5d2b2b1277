import type { Size } from '../../core/grid';

/** Each fleet with the fewest cells of a grid that has it. Seeds deal these, so they never change. */
const fleets: readonly (readonly [cells: number, lengths: readonly number[]])[] = [
  [169, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]],
  [144, [5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
  [121, [5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
  [81, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
  [64, [4, 3, 3, 2, 2, 1, 1, 1]],
  [49, [4, 3, 2, 2, 1, 1, 1]],
  [0, [3, 2, 2, 1, 1, 1]],
];

/** The lengths of the ships that a solitaire puzzle of this size has by custom, longest first. */
export function lengthsFor({ width, height }: Size): readonly number[] {
  const [[, lengths]] = fleets.filter(([cells]) => width * height >= cells);
  return lengths;
}
