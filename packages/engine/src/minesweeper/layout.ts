import { sumAround } from '../core/adjacency';
import { filledGrid, sizeOf, type Grid } from '../core/grid';
import { limits } from '../core/limits';
import { fail, failed, succeed, type Result } from '../core/result';
import { check, limitedNumber, listOf } from '../core/schema';
import type { Layout } from './config';
import { countThreeBV } from './figures';
import { covered } from './square';

/** Checks that input from outside is a rectangle of bomb counts. */
export function readLayout(input: unknown): Result<Layout> {
  const { minesweeperSide: side, minesPerCell } = limits;
  const schema = listOf(listOf(limitedNumber(0, minesPerCell), side), side);
  const layout = check(schema, input, 'invalid-layout', 'layout');
  if (failed(layout)) return layout;
  const { width } = sizeOf(layout.right);
  return width > 0 && layout.right.every((row) => row.length === width)
    ? layout
    : fail('invalid-layout', 'The layout needs rows of one length, and at least one cell.');
}

/**
 * The number that each cell of a layout shows when it is revealed, or `null` where it holds a bomb.
 *
 * @example
 * ```ts
 * orThrow(clueGrid([[0, 0, 1]])); // [[0, 1, null]]
 * ```
 */
export function clueGrid(layout: Layout): Result<Grid<number | null>> {
  const checked = readLayout(layout);
  if (failed(checked)) return checked;
  return succeed(
    checked.right.map((cells, row) =>
      cells.map((mines, column) => (mines > 0 ? null : sumAround(checked.right, row, column))),
    ),
  );
}

/**
 * A layout's 3BV, the fewest reveals that clear it: one for each opening, and one for each numbered
 * cell that borders none.
 */
export function threeBV(layout: Layout): Result<number> {
  const checked = readLayout(layout);
  if (failed(checked)) return checked;
  return succeed(countThreeBV(checked.right, filledGrid(sizeOf(checked.right), covered)).threeBV);
}
